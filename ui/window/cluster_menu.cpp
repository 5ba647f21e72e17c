#include "window/cluster_menu.h"

#include "base/tr.h"
#include "common/node_tools.h"
#include "diagnosis/bundle_sheet.h"
#include "diagnosis/check_sheet.h"
#include "widgets/controls.h"

#include <QActionGroup>

namespace gresdeck::ui {

void ClusterMenu::fill(Cluster &current, const QList<const Cluster *> &open, const QList<Profile> &saved)
{
    clear();
    qDeleteAll(findChildren<QMenu *>());
    QStringList openNames;
    for (const Cluster *cluster : open) {
        const bool isUp = cluster->state() == Cluster::State::Ready;
        const QString name = asButtonText(cluster->name());
        QAction *entry = addAction(ui::icon(!isUp                 ? QString("failed")
                                            : cluster == &current ? QString("good")
                                                                  : QString("server")),
                                   isUp ? name : Tr::tr("%1 (disconnected)").arg(name), this,
                                   [this, name = cluster->name()] { emit switchRequested(name); });
        entry->setFont(ui::font(cluster == &current ? Type::Strong : Type::Body));
        openNames << cluster->name();
    }
    addSeparator();
    for (const Profile &profile : saved) {
        if (!openNames.contains(profile.name))
            addAction(ui::icon("forward"), Tr::tr("Connect to %1").arg(asButtonText(profile.name)), this,
                      [this, profile] { emit connectRequested(profile); });
    }
    addAction(ui::icon("add"), Tr::tr("Connect to another cluster…"), this, &ClusterMenu::newRequested);
    addSeparator();

    addAction(ui::icon("check"), Tr::tr("Check the cluster"), &current,
              [this, &current] { showClusterCheck(current, parentWidget()); });
    addAction(ui::icon("bundle"), Tr::tr("Support bundle for the cluster…"), &current,
              [this, &current] { offerBundle(current, {}, parentWidget()); });
    addAction(ui::icon("transfer"), Tr::tr("Download or upload a file…"), &current,
              [this, &current] { offerTransfer(current, {}, parentWidget()); });
    addAction(ui::icon("copy"),
              current.transport().checkJumps() ? Tr::tr("Copy SSH commands…")
                                               : Tr::tr("Copy the kubectl command…"),
              &current, [this, &current] { offerCommandLines(current, {}, parentWidget()); });
    addPollRates(current.settings().pollRate);
    if (!current.isSimulated())
        addAction(ui::icon("edit"), Tr::tr("Connection settings…"), this, &ClusterMenu::editRequested);
    addAction(ui::icon("close"), Tr::tr("Disconnect"), this, &ClusterMenu::disconnectRequested);
    addSeparator();
    addActions(parentWidget()->actions());
}

void ClusterMenu::addPollRates(PollRate current)
{
    QMenu *menu = addMenu(Tr::tr("Polling"));
    auto *group = new QActionGroup(menu);
    for (const PollRate pollRate : allPollRates) {
        QAction *action = group->addAction(menu->addAction(
            pollRateTexts().at(int(pollRate)), this, [this, pollRate] { emit pollRateChosen(pollRate); }));
        action->setCheckable(true);
        action->setChecked(pollRate == current);
    }
}

} // namespace gresdeck::ui
