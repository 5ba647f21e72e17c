#include "logs/log_view.h"
#include "support/lab.h"
#include "support/window_driver.h"
#include "window/cluster_view.h"

#include <QApplication>

using namespace gresdeck;
using namespace gresdeck::testing;
using namespace std::chrono_literals;

namespace {

constexpr int minutes = 2;

void open(WindowDriver &app, const QString &user, PollRate pollRate)
{
    app.window.start({Profile{.name = user, .ssh = lab::target(user), .settings = {.pollRate = pollRate}}});
    EVENTUALLY(app.find<QWidget>("status")->accessibleName().contains("read"));
}

bool isAnyPolling()
{
    return std::ranges::any_of(QApplication::allWidgets(), [](const QWidget *widget) {
        const auto *view = qobject_cast<const ui::ClusterView *>(widget);
        return view && (view->cluster().jobs().isBusy() || view->cluster().nodes().isBusy());
    });
}

/// Skips the rests, and lets each poll take its real time.
void pass(std::chrono::seconds time)
{
    Clock &clock = Clock::standard();
    for (const Clock::TimePoint start = clock.now(); clock.isWithin(time - 1s, start);) {
        clock.skip(500ms);
        QTest::qWait(50);
        EVENTUALLY(!isAnyPolling());
    }
}

} // namespace

/// Counts the Slurm commands that windows really run, on the login node. It also prints
/// what the controller counted.
class PollingTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        isolate();
        lab::reset();
    }

    void staysWithinItsBudget()
    {
        const QString job = lab::submit("--gres=gpu:2", "while echo line; do sleep 1; done");
        for (const QString &program : QStringList{"squeue", "sinfo", "scontrol", "sacct", "srun", "scancel"})
            lab::intercept(program, "echo $USER >>/run/lock/calls");
        lab::run("root", "install -m 666 /dev/null /run/lock/calls");

        WindowDriver busy;
        open(busy, "alice", PollRate::Shared);
        busy.select("jobsTable", job);
        busy.click("shell");
        EVENTUALLY(busy.terminalText().contains("alice@gpu"));
        busy.openTab("Nodes");
        busy.select("nodesTable", "gpu-01");
        busy.openTab("Monitoring");
        EVENTUALLY(busy.charted("Power").size() == 2);
        busy.openTab("Logs");
        EVENTUALLY(busy.find<ui::LogView>("logView")->buffer());
        busy.openTab("Jobs");
        const QString runTime = busy.cell("jobsTable", job, "Run time");

        WindowDriver hidden;
        open(hidden, "bob", PollRate::Shared);
        hidden.window.hide();

        // One window, in which the first cluster is behind the second.
        WindowDriver both;
        open(both, "opal", PollRate::Dedicated);
        open(both, "zoe", PollRate::Dedicated);

        WindowDriver strict;
        open(strict, "tess", PollRate::Strict);
        WindowDriver manual;
        open(manual, "finn", PollRate::Manual);

        QTest::qWait(2000);
        lab::run("root", "sdiag -r >/dev/null; truncate -s 0 /run/lock/calls");
        pass(std::chrono::minutes(minutes));
        QHash<QString, int> calls;
        for (const QString &user : lab::run("root", "cat /run/lock/calls").split(u'\n'))
            ++calls[user];
        qInfo() << calls;
        qInfo().noquote() << lab::run("root", "sdiag | sed -n '/by message type/,/Pending RPC/p'");

        const auto isNear = [&calls](const QString &user, int perMinute) {
            return calls[user] <= perMinute * minutes && calls[user] >= perMinute * minutes * 2 / 3;
        };
        QVERIFY(isNear("alice", 6));
        QVERIFY(isNear("bob", 1));
        QVERIFY(isNear("opal", 1));
        QVERIFY(isNear("zoe", 24));
        QVERIFY(isNear("tess", 1));
        QCOMPARE(calls["finn"], 0);
        QVERIFY(busy.cell("jobsTable", job, "Run time") != runTime);

        manual.click("refresh");
        EVENTUALLY(lab::run("root", "tail -n 20 /run/lock/calls | grep -c finn") == "6");
    }

    void cleanupTestCase() { lab::reset(); }
};

QTEST_MAIN(PollingTest)
#include "polling_test.moc"
