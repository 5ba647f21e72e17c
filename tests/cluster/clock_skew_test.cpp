#include "support/cli.h"
#include "support/window_driver.h"

#include <QRegularExpression>

using namespace gresdeck;
using namespace gresdeck::testing;

/// This computer's clock is ten minutes off: the test runs under faketime, and so do its children.
class ClockSkewTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("offset");
        QTest::newRow("ahead") << 600;
        QTest::newRow("behind") << -600;
    }

    void initTestCase() { isolate(); }

    void init()
    {
        QFETCH_GLOBAL(const int, offset);
        qputenv("FAKETIME", QString::asprintf("%+d", offset).toLatin1());
        lab::reset();
        const qint64 clusterTime = lab::run("alice", "date +%s").toLongLong();
        QVERIFY(qAbs(QDateTime::currentSecsSinceEpoch() - clusterTime - offset) < 60);
    }

    void agesFollowTheCluster()
    {
        const QString ended = lab::submit("", lab::untilFinished);
        const QString running = lab::submit("-t 60");
        WindowDriver app;
        app.window.start({Profile{.name = "lab", .ssh = lab::target()}, "jobs"});
        EVENTUALLY(app.cell("jobsTable", ended, "State") == "Running");
        lab::finish(ended);
        app.click("refresh");
        EVENTUALLY(app.cell("jobsTable", ended, "State") == "Completed");
        QCOMPARE(app.cell("jobsTable", ended, "Ended"), "just now");
        app.select("jobsTable", running);
        EVENTUALLY(app.shows("59m") || app.shows("58m"));
    }

    void theSuggestedTimeLimitFollowsTheCluster()
    {
        lab::run("root", "scontrol delete ReservationName=r; scontrol create reservation ReservationName=r "
                         "StartTime=now+1hour Duration=60 Nodes=ALL Users=root Flags=MAINT");
        const QString job = lab::submit("-t 120", "true", lab::Wait::No);
        lab::run("alice", "while squeue -h -o %r -j " + job + " | grep -qx None; do sleep 0.1; done");
        const Reply reply = alice({"explain", job});
        lab::run("root", "scancel " + job + "; scontrol delete ReservationName=r");
        VERIFY_CONTAINS(reply.output, QRegularExpression("begins in (59|58) min"));
        VERIFY_CONTAINS(reply.output, QRegularExpression("Lower the time limit to (49|48) min"));
    }

    void samplesFollowTheCluster()
    {
        const QString job = lab::submit("--gres=gpu:1");
        const QMap<QString, QJsonObject> gpus = listing(alice({"--json", "gpus", job}), {"index"});
        QCOMPARE(gpus.size(), 1);
        const QDateTime time = QDateTime::fromString(gpus.first()["time"].toString(), Qt::ISODateWithMs);
        QVERIFY(qAbs(lab::run("alice", "date +%s").toLongLong() - time.toSecsSinceEpoch()) < 60);
    }
};

QTEST_MAIN(ClockSkewTest)
#include "clock_skew_test.moc"
