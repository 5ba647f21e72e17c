#include "window/connect_page.h"

#include "kubernetes/values_window.h"
#include "widgets/layout.h"
#include "widgets/sheet.h"

#include <QGridLayout>

namespace gresdeck::ui {
namespace {

/// Deleting is put off, because a click on one of the children may be what led here.
void empty(QWidget *container)
{
    while (const std::unique_ptr<QLayoutItem> item{container->layout()->takeAt(0)}) {
        if (QWidget *child = item->widget()) {
            child->hide();
            child->deleteLater();
        }
    }
}

} // namespace

ConnectPage::ConnectPage()

{
    auto *logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(scaled(44)));
    auto *titles =
        makeColumn(nullptr, 2,
                   {makeLabel(Tr::tr("Connect to a cluster"), Type::Title),
                    makeMutedLabel(Tr::tr("Gresdeck uses SSH or kubectl, and installs nothing there."))});
    QPushButton *preferences = makeIconButton("preferences", "preferences", Tr::tr("Preferences"));
    QPushButton *help = makeIconButton("help", "help", Tr::tr("Help (F1)"));
    auto *corner = makeColumn(nullptr, 0, {preferences, help});
    auto *heading = makeRow(nullptr, space::l, {logo, {titles, 1}, corner}, {0, 0, 0, space::s});

    QPushButton *check = makeButton("connectCheck", Tr::tr("Check the cluster"), "check");
    makeRow(m_fixes, space::s, {{check, 1}, {m_kubernetes, 1}});

    QPushButton *demo = makeButton("demo", Tr::tr("Explore the demo"));
    QPushButton *values = makeButton("connectValues", Tr::tr("SUNK values files…"));
    values->setToolTip(asToolTip(Tr::tr("Shows what each compute definition becomes. It needs no cluster.")));
    auto *buttons =
        makeRow(nullptr, space::s, {demo, values, spring, m_back, m_connect}, {0, space::s, 0, 0});

    makeLayout<QVBoxLayout>(m_saved, 0);
    makeLayout<QHBoxLayout>(m_trail, space::xs);
    auto *card = new Card;
    card->setFixedWidth(scaled(600));
    makeColumn(card, space::l, {heading, m_saved, m_form, m_trail, m_banner, m_fixes, buttons},
               all(space::xl + space::s));

    auto *canvas = new QWidget;
    auto *centre = makeLayout<QGridLayout>(canvas, 0, all(space::xl));
    centre->addWidget(card, 1, 1);
    centre->setRowStretch(0, 2);
    centre->setRowStretch(2, 3);
    centre->setColumnStretch(0, 1);
    centre->setColumnStretch(2, 1);
    setWidget(canvas);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusProxy(m_form);

    connect(demo, &QPushButton::clicked, this, [this] { emit connectRequested(Profile::demo()); });
    connect(values, &QPushButton::clicked, this, [this] { openValues(nullptr, this); });
    connect(m_connect, &QPushButton::clicked, this, &ConnectPage::submit);
    connect(m_form, &ProfileForm::submitted, m_connect, &QPushButton::animateClick);
    connect(check, &QPushButton::clicked, this, &ConnectPage::checkRequested);
    connect(m_kubernetes, &QPushButton::clicked, this, &ConnectPage::kubernetesRequested);
    connect(preferences, &QPushButton::clicked, this, &ConnectPage::preferencesRequested);
    connect(help, &QPushButton::clicked, this, &ConnectPage::helpRequested);
    connect(m_back, &QPushButton::clicked, this, &ConnectPage::backRequested);
    connect(m_banner, &Banner::actionRequested, this, [this] {
        m_form->useOpenSsh();
        submit();
    });
    setSaved({});
    showIdle();
}

void ConnectPage::setSaved(const QList<Profile> &profiles)
{
    m_profiles = profiles;
    empty(m_saved);
    auto *list = static_cast<QBoxLayout *>(m_saved->layout());
    list->addWidget(makeMutedLabel(Tr::tr("Saved clusters"), Type::Caption));
    list->addSpacing(space::xs);
    for (const Profile &profile : profiles) {
        QPushButton *open =
            makeButton("saved:" + profile.name, asButtonText(profile.name), "server", Look::Quiet);
        open->setToolTip(asToolTip(profile.usualName()));
        open->setMinimumWidth(1);
        QPushButton *forget =
            makeIconButton("forget:" + profile.name, "close", Tr::tr("Forget %1").arg(profile.name));
        connect(open, &QPushButton::clicked, this, [this, profile] { emit connectRequested(profile); });
        QPushButton *edit = makeIconButton("edit:" + profile.name, "edit",
                                           Tr::tr("Change the settings of %1").arg(profile.name));
        connect(edit, &QPushButton::clicked, this, [this, profile] { setProfile(profile); });
        connect(forget, &QPushButton::clicked, this, [this, profile] { emit forgetRequested(profile.name); });
        auto *row = new QWidget;
        makeRow(row, 0, {{open, 1}, edit, forget});
        list->addWidget(row);
    }
    list->addSpacing(space::m);
    list->addWidget(makeDivider());
    m_saved->setVisible(!profiles.isEmpty());
}

void ConnectPage::setProfile(const Profile &profile)
{
    m_editedName = profile.name;
    m_form->setProfile(profile);
}

void ConnectPage::submit()
{
    if (m_isBusy)
        return emit stopRequested();
    const auto profile = m_form->take();
    if (!profile)
        return showError(profile.error());
    const auto proceed = [this, profile] {
        m_form->storeToken(*profile, [this, profile](const Result<> &stored) {
            if (!stored)
                return showError(stored.error());
            emit connectRequested(*profile);
        });
    };
    const auto namesake = std::ranges::find(m_profiles, profile->name, &Profile::name);
    if (namesake == m_profiles.end() || *namesake == *profile || profile->name == m_editedName)
        return proceed();
    confirm(this,
            {.title = Tr::tr("Replace %1?").arg(profile->name),
             .explanation = Tr::tr("A cluster is saved under this name with other settings. To keep both, go "
                                   "back and fill in “Save as”."),
             .action = Tr::tr("Replace and connect")},
            proceed);
}

void ConnectPage::showProgress(const QStringList &hops, qsizetype reached)
{
    setBusy(true);
    m_banner->hide();
    empty(m_trail);
    const QStringList stages = hops + QStringList{Tr::tr("Slurm")};
    for (qsizetype index = 0; index < stages.size(); ++index) {
        auto *badge = new Badge;
        badge->setState(
            index < reached    ? Tone::Good
            : index == reached ? Tone::Waiting
                               : Tone::Unknown,
            fontMetrics().elidedText(stages[index], Qt::ElideMiddle, scaled(480) / int(stages.size()) - 48));
        if (index == reached)
            m_currentHop = badge;
        if (index > 0)
            m_trail->layout()->addWidget(makeDivider());
        m_trail->layout()->addWidget(badge);
    }
    m_trail->show();
}

void ConnectPage::showError(const Error &error, bool offersKubernetes)
{
    if (m_isBusy)
        m_currentHop->setState(Tone::Failed, m_currentHop->text());
    else
        m_trail->hide();
    const bool hasTried = m_isBusy;
    setBusy(false);
    m_fixes->setVisible(offersKubernetes || (hasTried && !error.needsUser()));
    m_kubernetes->setVisible(offersKubernetes);
    m_banner->present(Tone::Failed, error,
                      error.cause == Cause::NeedsOpenSsh ? Tr::tr("Use my ssh") : QString());
    // A long form may have pushed it out of sight.
    QTimer::singleShot(0, this, [this] { ensureWidgetVisible(m_connect); });
}

void ConnectPage::showIdle()
{
    setBusy(false);
    m_trail->hide();
    m_banner->hide();
}

void ConnectPage::setBusy(bool busy)
{
    m_isBusy = busy;
    m_fixes->hide();
    m_form->setEnabled(!busy);
    m_saved->setEnabled(!busy);
    m_connect->setText(busy ? Tr::tr("Stop") : Tr::tr("Connect"));
    setLook(m_connect, busy ? Look::Normal : Look::Primary);
}

} // namespace gresdeck::ui
