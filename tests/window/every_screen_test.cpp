#include "base/language.h"
#include "base/tr.h"
#include "kubernetes/kube_page.h"
#include "support/lab.h"
#include "support/window_driver.h"
#include "widgets/code_box.h"
#include "widgets/controls.h"
#include "widgets/placeholder.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QTabBar>

using namespace gresdeck;
using namespace gresdeck::testing;

namespace {

// One for each run: tables of texts are made only once.
const QString language = qEnvironmentVariable("GRESDECK_VARIANT", "en");

/// Whether some of a label's or a button's text is cut off, without an ellipsis to say so.
bool isClipped(const QWidget &widget)
{
    const auto *label = qobject_cast<const QLabel *>(&widget);
    if ((!label && !qobject_cast<const QPushButton *>(&widget))
        || dynamic_cast<const ui::ElidedLabel *>(label) || widget.property("text").toString().isEmpty())
        return false;
    for (const QWidget *part = &widget; !part->isWindow(); part = part->parentWidget()) {
        if (widget.mapTo(part->parentWidget(), widget.rect().topRight()).x() >= part->parentWidget()->width())
            return true;
    }
    if (label && label->wordWrap())
        return widget.height() < widget.heightForWidth(widget.width());
    const int sparePadding = label ? 0 : ui::space::s;
    return widget.width() < widget.sizeHint().width() - sparePadding;
}

/// The controls that the Tab key never reaches. Within a group of buttons, the arrow keys move.
QStringList unreachableIn(QWidget &window)
{
    QSet<const QWidget *> reached;
    for (int press = 0; press < 100; ++press) {
        QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, Qt::Key_Tab);
        reached << window.focusWidget();
    }
    QStringList names;
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        const auto *button = qobject_cast<const QPushButton *>(widget);
        const bool isControl = button ? !button->group()
                                      : widget->inherits("QComboBox") || widget->inherits("QTableView")
                                            || widget->inherits("QLineEdit");
        if (isControl && widget->isVisible() && widget->isEnabled() && widget->window() == &window
            && !widget->focusProxy() && !reached.contains(widget))
            names << widget->objectName();
    }
    return names;
}

/// The smallest window.
class Tour : public WindowDriver
{
public:
    Tour() { window.resize(window.minimumSize()); }

    void look(const QString &name)
    {
        QTest::qWait(150);
        const QString picture = QString("tour-%1-%2").arg(language, name);
        photograph(picture);
        QWidget &front = sheet() ? *sheet() : static_cast<QWidget &>(window);
        if (window.minimumSizeHint().width() > window.width() || front.height() > window.height())
            faults << picture + " is larger than the window";
        for (const QWidget *widget : front.findChildren<QWidget *>()) {
            if (widget->isVisible() && isClipped(*widget))
                faults << picture + " clips " + widget->property("text").toString();
        }
        for (const QString &control : unreachableIn(front))
            faults << picture + " has no way to " + control;
    }

    /// Opens whatever asks for more, which its ellipsis shows in every language.
    void lookAtSheets(const QString &place, const std::function<QList<QAction *>()> &actions)
    {
        for (qsizetype index = 0; index < actions().size(); ++index) {
            QAction *action = actions().at(index);
            if (!action->isEnabled() || !action->text().endsWith(u'…'))
                continue;
            action->trigger();
            if (!QTest::qWaitFor([this] { return sheet() != nullptr; }, 3000))
                continue;
            QTest::qWait(400);
            if (!qobject_cast<QFileDialog *>(sheet()))
                look(place + QString::number(index) + u'-' + sheet()->objectName());
            while (sheet())
                sheet()->reject();
        }
    }

    void lookAtPage(const QString &name)
    {
        look(name);
        lookAtSheets(name, [this] {
            const QList<ui::Page *> pages = window.findChildren<ui::Page *>();
            return (*std::ranges::find_if(pages, &QWidget::isVisible))->actions();
        });
    }

    void goTo(ui::Tab tab) { find<QTabBar>("tabs")->setCurrentIndex(int(tab)); }

    QStringList faults;

private:
    QDialog *sheet() const
    {
        const QList<QDialog *> sheets = window.findChildren<QDialog *>();
        const auto shown = std::ranges::find_if(sheets, &QWidget::isVisible);
        return shown == sheets.end() ? nullptr : *shown;
    }
};

} // namespace

/// Visits the screens in one language, and looks for clipped text, nameless controls and what keys cannot
/// reach.
class EveryScreenTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        isolate();
        useLanguage(language);
    }

    void fitsEveryScreen()
    {
        using ui::Tab;
        Tour app;
        app.window.start({Profile{}});
        app.click("more");
        app.look("connect");
        app.click("place1");
        app.look("connect-kubernetes");
        app.click("demo");
        app.goTo(Tab::Overview);
        QTest::qWait(1000);
        app.look("overview");

        app.goTo(Tab::Jobs);
        app.look("jobs");
        for (const QString &job : QStringList{"4209", "4177", "4182"}) {
            app.select("jobsTable", job);
            QTest::qWait(1500);
            app.lookAtPage("job" + job + u'-');
        }
        app.goTo(Tab::Monitoring);
        QTest::qWait(3000);
        app.lookAtPage("monitoring");
        app.goTo(Tab::Logs);
        QTest::qWait(1000);
        app.lookAtPage("logs");

        app.goTo(Tab::Nodes);
        app.look("nodes");
        for (const QString &node : QStringList{"gpu-017", "gpu-002"}) {
            app.select("nodesTable", node);
            QTest::qWait(1500);
            app.lookAtPage(node + u'-');
        }
        app.goTo(Tab::Kubernetes);
        QTest::qWait(1000);
        app.look("kubernetes");
        app.select("podsTable", "gpu-016");
        app.lookAtPage("pod");
        app.lookAtSheets("manage",
                         [&app] { return app.window.findChild<ui::KubePage *>()->clusterActions(); });
        app.click("newJob");
        QTest::qWait(1000);
        app.lookAtPage("submit");

        app.choose("clusterMenu", Tr::tr("Check the cluster"));
        QTest::qWait(2000);
        app.look("check");
        app.click("back");

        QMenu *menu = app.find<QPushButton>("clusterMenu")->menu();
        emit menu->aboutToShow();
        // Its first entries lead to other clusters.
        app.lookAtSheets("menu", [menu] { return menu->actions().mid(3); });
        QVERIFY2(app.faults.isEmpty(), qPrintable(app.faults.join(u'\n').left(3000)));
    }

    void fitsEveryState()
    {
        Tour app;
        app.window.start({Profile{.name = "nowhere",
                                  .ssh = {.host = "bastion:1", .configFile = lab::path("ssh_config")}}});
        app.find<QWidget>("connectBanner");
        app.look("refused");

        lab::intercept("squeue", "while [ ! -e ~/answer ]; do sleep 0.1; done; [ ! -e ~/fail ] || { echo "
                                 "'squeue: error: Unable to contact slurm controller' >&2; exit 1; }");
        app.window.start({Profile{.name = "lab", .ssh = lab::target()}, "jobs"});
        const auto *placeholder = app.find<QWidget>("jobsTable")->findChild<ui::Placeholder *>();
        QTest::qWait(300);
        app.look("loading");
        lab::run("alice", "touch answer");
        EVENTUALLY(!placeholder->title().isEmpty());
        for (const ui::Tab tab : {ui::Tab::Overview, ui::Tab::Monitoring, ui::Tab::Logs, ui::Tab::Jobs}) {
            app.goTo(tab);
            app.look("empty" + QString::number(int(tab)));
        }

        const QString job = lab::submit({});
        app.click("refresh");
        app.select("jobsTable", job);
        app.click("closeDetail");
        lab::run("alice", "touch fail");
        app.click("refresh");
        app.click("jobsBannerDetails");
        QVERIFY(!app.find<ui::CodeBox>("jobsBannerEvidence")->text().contains(u'\x1f'));
        app.look("stale");
        app.goTo(ui::Tab::Overview);
        app.look("stale-overview");
        QVERIFY2(app.faults.isEmpty(), qPrintable(app.faults.join(u'\n').left(3000)));
    }
};

QTEST_MAIN(EveryScreenTest)
#include "every_screen_test.moc"
