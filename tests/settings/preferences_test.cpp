#include "settings/preferences.h"
#include "support/lab.h"
#include "support/window_driver.h"
#include "theme/theme.h"
#include "widgets/banner.h"
#include "widgets/data_table.h"

#include <QHeaderView>
#include <QMenu>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>

using namespace gresdeck;
using namespace gresdeck::testing;

namespace {

void pick(WindowDriver &app, const QString &name, const QString &text)
{
    auto *choice = app.find<QComboBox>(name);
    choice->setCurrentIndex(choice->findText(text));
}

void drag(QWidget *widget, QPoint from, QPoint by)
{
    QTest::qWait(200); // For the layout.
    QWindow *window = widget->window()->windowHandle();
    const QPoint start = widget->mapTo(widget->window(), from);
    QTest::mouseMove(window, start);
    QTest::mousePress(window, Qt::LeftButton, {}, start);
    QTest::mouseMove(window, start + by);
    QTest::mouseRelease(window, Qt::LeftButton, {}, start + by);
}

const ui::MainWindow::Start doubleClick{.profile = Profile{}, .resumes = true};

} // namespace

/// What one run of the window leaves for the next.
class PreferencesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        isolate();
        m_lab = {.name = "lab", .ssh = lab::target()};
        VERIFY_OK(ProfileStore().save(m_lab));
    }

    void appliesAndKeepsEachPreference()
    {
        {
            WindowDriver app;
            app.window.start({m_lab});
            app.click("toggleDock");
            const int columns = app.screen().size().columns;
            app.choose("clusterMenu", "Preferences…");
            pick(app, "theme", "Dark");
            QVERIFY(ui::colours().canvas.lightness() < 64);
            pick(app, "terminalFont", "DejaVu Sans Mono");
            pick(app, "terminalFontSize", "24 pixels");
            QVERIFY(app.screen().size().columns < columns * 2 / 3);
            pick(app, "clusterPace", "Strict site: every 2 min");
            pick(app, "language", "Deutsch");
        }
        QCOMPARE(ProfileStore().find("lab").value().settings.pollRate, PollRate::Strict);
        QCOMPARE(preference("language"), "de");
        QCOMPARE(preference("lastCluster"), "lab"); // Although that window was never closed.

        ui::applyTheme(ui::Scheme::Light);
        ui::setTerminalFont({}, 0);
        WindowDriver app;
        QVERIFY(ui::colours().canvas.lightness() < 64);
        QCOMPARE(ui::terminalFont().pixelSize(), 24);
        app.click("preferences");
        QCOMPARE(app.find<QComboBox>("terminalFont")->currentText(), "DejaVu Sans Mono");
        QVERIFY(!app.find<QComboBox>("clusterPace")->isEnabled());
        VERIFY_OK(ProfileStore().save(m_lab));
    }

    void saysWhenAChoiceCannotBeSaved()
    {
        WindowDriver app;
        app.window.start({m_lab});
        app.choose("clusterMenu", "Preferences…");
        app.find<QComboBox>("theme");
        const QString path = QSettings().fileName();
        const QByteArray sound = readFile(path);
        writeFile(path, "[General\n");
        pick(app, "terminalFontSize", "12 pixels");
        const auto *banner = app.find<ui::Banner>("preferencesBanner");
        VERIFY_CONTAINS(banner->text(), "damaged, at line 1");
        app.photograph("preferences-unsaved");

        writeFile(path, sound);
        pick(app, "terminalFontSize", "Default size");
        QVERIFY(banner->isHidden());
    }

    void comesBackAsItWasLeft()
    {
        int width = 0;
        int dockHeight = 0;
        {
            WindowDriver app;
            app.window.start({m_lab, "nodes"});
            auto *table = app.find<ui::DataTable>("nodesTable");
            EVENTUALLY(table->model()->rowCount() == 3);
            QWidget *header = table->horizontalHeader()->viewport();
            width = table->columnWidth(0) + 50;
            drag(header, {table->columnWidth(0) - 1, 10}, {50, 0});
            QCOMPARE(table->columnWidth(0), width);
            QTest::mouseClick(header, Qt::LeftButton, {}, {30, 10});
            EVENTUALLY(!preference("nodes/widths").toString().isEmpty());

            app.click("toggleDock");
            auto *splitter = app.find<QSplitter>("dockSplitter");
            EVENTUALLY(app.terminalText().contains("alice@"));
            const int usualHeight = splitter->sizes()[1];
            drag(splitter->handle(1), splitter->handle(1)->rect().center(), {0, 60});
            dockHeight = splitter->sizes()[1];
            QVERIFY(dockHeight < usualHeight - 50);
            EVENTUALLY(preference("dock").isValid());
            app.window.close();
            app.click("go");
            EVENTUALLY(!app.window.isVisible());
        }
        WindowDriver app;
        app.window.start(doubleClick);
        const auto *table = app.find<ui::DataTable>("nodesTable");
        EVENTUALLY(table->model()->index(0, 0).data() == "gpu-03");
        QCOMPARE(table->columnWidth(0), width);
        app.click("toggleDock");
        QTRY_COMPARE(app.find<QSplitter>("dockSplitter")->sizes()[1], dockHeight);
    }

    void doesNotComeBackWithMoreRightsThanItHad()
    {
        {
            Profile reader = m_lab;
            reader.settings.isReadOnly = true;
            WindowDriver app;
            app.window.start({reader});
            app.find<QWidget>("readOnlyBadge");
            app.window.close();
        }
        WindowDriver app;
        app.window.start(doubleClick);
        QCOMPARE(app.find<QAbstractButton>("connect")->text(), "Connect");
    }

    void sortsAndLeavesATerminalByKeyboard()
    {
        WindowDriver app;
        app.window.start({Profile::demo(), "jobs"});
        app.choose("jobsTableMenu", "Sort by: Name");
        QCOMPARE(preference("jobs/order"), "name");

        app.click("toggleDock");
        auto *terminal = app.find<QWidget>("terminal");
        EVENTUALLY(terminal->hasFocus());
        constexpr auto ownKeys = Qt::ControlModifier | Qt::ShiftModifier;
        QTest::keyClick(app.window.windowHandle(), Qt::Key_Backtab, ownKeys);
        QVERIFY(!terminal->hasFocus());
        QTest::keyClick(app.window.windowHandle(), Qt::Key_W, ownKeys);
        QCOMPARE(app.window.findChild<QTabBar *>("shellTabs")->count(), 0);
    }

private:
    Profile m_lab;
};

QTEST_MAIN(PreferencesTest)
#include "preferences_test.moc"
