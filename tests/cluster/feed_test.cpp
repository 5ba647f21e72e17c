#include "cluster/action_runner.h"
#include "cluster/store_thread.h"
#include "demo/demo_transport.h"
#include "slurm/job_plans.h"
#include "support/testing.h"

#include <QScopeGuard>
#include <QSemaphore>
#include <QSignalSpy>

using namespace gresdeck;
using namespace gresdeck::testing;
using namespace std::chrono_literals;

namespace {

/// The simulation, with a record of what was sent and a program whose answer gets lost.
class RecordingTransport : public demo::DemoTransport
{
public:
    std::unique_ptr<Channel> start(const Command &command, std::optional<PtySize> pty) override
    {
        programs << command.program;
        if (command.program != losing)
            return DemoTransport::start(command, pty);
        auto silent = DemoTransport::start({}, pty);
        later(silent.get(),
              [channel = silent.get()] { emit channel->finished(failure(ErrorKind::Unreachable, "Lost.")); });
        return silent;
    }

    QStringList programs;
    QString losing = "nothing";
};

struct Fixture {
    RecordingTransport *transport = new RecordingTransport;
    Clock clock;
    Cluster cluster{"test", std::unique_ptr<Transport>(transport), {}, {}, clock};
};

} // namespace

class FeedTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void restsLongerWhenTheControllerIsSlowOrFailing()
    {
        QCOMPARE(Feed::restAfter(15s, 100ms, 0), 15s);
        QCOMPARE(Feed::restAfter(15s, 9s, 0), 45s);
        QCOMPARE(Feed::restAfter(15s, 100ms, 2), 60s);
        QCOMPARE(Feed::restAfter(30s, 100ms, 1000), 5min);
    }

    void waitsLongerAfterEachFailedConnection()
    {
        QCOMPARE(Cluster::restAfter(0), 1s);
        QCOMPARE(Cluster::restAfter(3), 8s);
        QCOMPARE(Cluster::restAfter(1000), 60s);
    }

    void foldsABurstOfRefreshesIntoOne()
    {
        Fixture site;
        site.cluster.watch();
        EVENTUALLY(site.cluster.jobs().snapshot());
        QSignalSpy changed(&site.cluster.jobs(), &Feed::changed);
        for (int press = 0; press < 50; ++press)
            site.cluster.refresh();
        QVERIFY(changed.wait(patience));
        QCOMPARE(site.transport->programs.count("squeue"), 2);
    }

    void pollsByItsClock()
    {
        Fixture site;
        site.cluster.setPollRate(PollRate::Strict);
        site.cluster.watch();
        EVENTUALLY(site.cluster.jobs().snapshot());
        site.clock.skip(1min);
        QTest::qWait(100);
        QCOMPARE(site.transport->programs.count("squeue"), 1);
        site.clock.skip(1min);
        EVENTUALLY(site.transport->programs.count("squeue") == 2);
    }

    void asksAccountingSeldomWhileJobsKeepEnding()
    {
        Fixture site;
        site.cluster.setPollRate(PollRate::Manual);
        site.cluster.watch();
        AccountingFeed &accounting = site.cluster.accounting();
        EVENTUALLY(accounting.snapshot() && site.cluster.jobList().jobs()
                   && site.cluster.jobList().isSettled());
        const auto readsDuring = [&](std::chrono::seconds time) {
            const QSignalSpy answered(&accounting, &Feed::answered);
            for (; time > 0s; --time) {
                accounting.expectEndings();
                site.clock.skip(1s);
                QTest::qWait(1);
                std::ignore = QTest::qWaitFor([&accounting] { return !accounting.isBusy(); }, patience);
            }
            return answered.size();
        };
        QVERIFY(readsDuring(2min) >= 4);
        const qsizetype reads = readsDuring(5min);
        QVERIFY2(reads >= 4 && reads <= 6, QByteArray::number(reads));
    }

    void listsTheQueueWhileTheStoreIsBusy_data()
    {
        QTest::addColumn<bool>("isLoaded");
        QTest::newRow("from the start") << false;
        QTest::newRow("later") << true;
    }

    void listsTheQueueWhileTheStoreIsBusy()
    {
        QFETCH(bool, isLoaded);
        QSemaphore gate;
        Fixture site;
        const JobList &list = site.cluster.jobList();
        site.cluster.watch();
        EVENTUALLY(site.cluster.state() == Cluster::State::Ready);
        EVENTUALLY(!isLoaded || (list.jobs() && list.isSettled()));
        {
            const auto release = qScopeGuard([&gate] { gate.release(); });
            site.cluster.store().write([&gate](StoreThread::Store &) {
                gate.acquire();
                return Result<>();
            });
            EVENTUALLY(list.find("4182") && list.find("4182")->isRunning());
            VERIFY_OK(runOn(*site.transport, {"scancel", {"4182"}}));
            site.clock.skip(15s);
            EVENTUALLY(list.find("4182")->state == u"CANCELLED");
        }
        site.clock.skip(1min);
        EVENTUALLY(list.isSettled() && list.find("4120"));
    }

    void mergesTheQueueBeforeAccountingWhenTheStoreIsSlow()
    {
        QSemaphore gate;
        Fixture site;
        Cluster &cluster = site.cluster;
        cluster.watch();
        EVENTUALLY(cluster.state() == Cluster::State::Ready);
        const auto release = qScopeGuard([&gate] { gate.release(); });
        cluster.store().write([&gate](StoreThread::Store &) {
            gate.acquire();
            return Result<>();
        });
        EVENTUALLY(cluster.jobs().snapshot() && cluster.accounting().snapshot());

        const auto isInOrder = [queue = cluster.jobs().snapshot(),
                                ended = cluster.accounting().snapshot()](StoreThread::Store &store) {
            const bool hasAccounting = store.merger->unknownFamiliesAmong(ended->rows).isEmpty();
            return !hasAccounting || store.merger->unknownFamiliesAmong(queue->rows).isEmpty();
        };
        std::optional<bool> verdict;
        cluster.store().run(isInOrder, &cluster, [&verdict](bool isSo) { verdict = isSo; });
        gate.release();
        EVENTUALLY(verdict.has_value() && cluster.jobList().isSettled());
        QVERIFY(*verdict);
        QVERIFY(cluster.jobList().find("4120"));
    }

    void keepsTheLastRowsWhenAPollFails()
    {
        Fixture site;
        site.cluster.watch();
        EVENTUALLY(site.cluster.jobs().snapshot());
        const auto before = site.cluster.jobs().snapshot();
        site.transport->losing = "squeue";
        site.cluster.refresh();
        EVENTUALLY(site.cluster.jobs().error());
        QCOMPARE(site.cluster.jobs().snapshot(), before);
    }

    void sendsNoChangeToAReadOnlyCluster()
    {
        auto *transport = new RecordingTransport;
        Cluster cluster("test", std::unique_ptr<Transport>(transport), {.isReadOnly = true});
        cluster.watch();
        EVENTUALLY(cluster.jobs().snapshot());
        const Plan plan = slurm::cancelPlan(cluster.jobs().rows({"4182"}), "you").value();
        const auto outcome = await<QByteArray>([&](QObject *context, const Handler<QByteArray> &done) {
            ActionRunner::start(cluster, plan, context, done);
        });
        VERIFY_CONTAINS(complaint(outcome), "read-only");
        QCOMPARE(transport->programs.count("scancel"), 0);
    }

    void neverRepeatsAChangeWhoseAnswerWasLost()
    {
        Fixture site;
        site.cluster.watch();
        EVENTUALLY(site.cluster.jobs().snapshot());
        site.transport->losing = "scancel";
        const Plan plan = slurm::cancelPlan(site.cluster.jobs().rows({"4182"}), "you").value();
        const auto outcome = await<QByteArray>([&](QObject *context, const Handler<QByteArray> &done) {
            ActionRunner::start(site.cluster, plan, context, done);
        });
        VERIFY_CONTAINS(complaint(outcome), "The outcome is unknown");
        EVENTUALLY(site.transport->programs.count("squeue") == 2);
        QCOMPARE(site.transport->programs.count("scancel"), 1);
    }
};

QTEST_GUILESS_MAIN(FeedTest)
#include "feed_test.moc"
