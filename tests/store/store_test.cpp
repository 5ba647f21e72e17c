#include "base/utc_zone.h"
#include "slurm/accounting.h"
#include "slurm/arrays.h"
#include "slurm/job_plans.h"
#include "store/job_merger.h"
#include "store/owners.h"
#include "store/records.h"
#include "support/accounts.h"
#include "support/testing.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlQuery>

using namespace gresdeck;
using namespace gresdeck::testing;
using namespace std::chrono_literals;
using slurm::Job;

namespace {

const QDateTime noon = QDateTime::fromSecsSinceEpoch(1'800'000'000, utcZone);

Job makeJob(const QString &id, const QString &state, qint64 number = 7)
{
    Job job{.id = id,
            .number = number,
            .name = "train",
            .user = "me",
            .state = state,
            .tasks = slurm::countTasks(id),
            .submittedAt = noon};
    job.nodeList = job.isPending() ? QString() : QString("n1");
    job.endedAt = job.hasEnded() ? noon.addSecs(60) : QDateTime();
    return job;
}

Snapshot<Job> queueOf(const std::vector<Job> &jobs, int secondsPastNoon)
{
    Snapshot<Job> queue{.takenAt = noon.addSecs(secondsPastNoon)};
    for (const Job &job : jobs)
        queue.add(job);
    return queue;
}

/// What the merger lists once the queue is like this.
QString listed(store::JobMerger &merger, const Snapshot<Job> &queue)
{
    merger.seeQueue(std::make_shared<Snapshot<Job>>(queue));
    QStringList rows;
    for (const Job &job : merger.list(queue, noon).rows)
        rows << job.id + u' ' + job.state;
    return rows.join(", ");
}

std::optional<slurm::Submission> submissionOf(const store::Records &records, const Job &job)
{
    const auto found = records.submissionUpTo(job).value();
    return found && found->isOf(job) ? std::optional(found->submission) : std::nullopt;
}

/// A copy of the sample in that format version, changed by the statements.
QString copyOfSample(int version, const QStringList &statements = {})
{
    QString path =
        writeFile(randomToken(), readFile(sourcePath(QString("tests/data/history-v%1.sqlite").arg(version))));
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", path);
    database.setDatabaseName(path);
    database.open();
    for (const QString &statement : statements) {
        if (!QSqlQuery(database).exec(statement))
            qFatal("Failed: %s", qPrintable(statement));
    }
    return path;
}

/// Who alice is on a cluster that has those runs in its accounting.
QString ownerOn(store::Database &database, const QString &address, const QString &bootTime,
                const QList<slurm::Run> &runs)
{
    const slurm::SiteConfig config{.clusterName = "lab", .controller = "login", .bootTime = bootTime};
    const store::Owners owners(database, "alice", address);
    return owners.settle(config, owners.candidates(config).value(), {.runs = runs}, true).value();
}

const QDateTime sampleTime = QDateTime::fromSecsSinceEpoch(1'798'225'536, utcZone);

} // namespace

class StoreTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void keepsNoEarlierQueueAlive()
    {
        store::JobMerger merger("me");
        const Job waiting = makeJob("1", "PENDING", 1);
        Snapshot<Job> damaged = queueOf({}, 90);
        damaged.unreadable = 1;
        std::weak_ptr<const Snapshot<Job>> earlier;
        for (const Snapshot<Job> &queue :
             {queueOf({waiting, makeJob("2", "RUNNING", 2), makeJob("3", "RUNNING", 3)}, 70),
              queueOf({waiting, makeJob("2", "FAILED", 2)}, 80), damaged}) {
            const auto shared = std::make_shared<const Snapshot<Job>>(queue);
            merger.seeQueue(shared);
            QVERIFY(std::exchange(earlier, shared).expired());
        }
        QCOMPARE(listed(merger, queueOf({waiting}, 100)), "3 ENDED, 2 FAILED, 1 PENDING");
    }

    void keepsAnyTextAndUnknownAsUnknown()
    {
        const QString path = QDir::home().filePath("a 'store'/history.sqlite");
        std::vector<Job> jobs;
        for (quint32 seed = 0; seed < 40; ++seed) {
            Job &job = jobs.emplace_back(makeJob(QString::number(seed + 1), "FAILED", seed + 1));
            job.name = awkwardText(seed);
            job.gpus = seed % 2 == 0 ? std::optional(0) : std::nullopt;
            job.files =
                std::make_shared<slurm::JobFiles>(slurm::JobFiles{.outputPath = awkwardText(seed + 100)});
        }
        const slurm::Submission submission{"#!/bin/sh\n" + awkwardText(1), "/w", {awkwardText(2), ""}, {}};
        {
            store::Database database;
            VERIFY_OK(database.open(path));
            VERIFY_OK(store::Records(database, "me'--").save(jobs));
            VERIFY_OK(store::Records(database, "me'--").save("1", {submission, noon, jobs[0].name}));
        }
        QCOMPARE(QFile::permissions(path) & 0x77, QFile::Permissions());

        store::Database database;
        VERIFY_OK(database.open(path));
        const store::Records records(database, "me'--");
        for (const Job &job : jobs) {
            const Job found = records.familyOf(job.id).value().at(0);
            QCOMPARE(found.name, job.name);
            QCOMPARE(found.gpus, job.gpus);
            QVERIFY(*found.files == *job.files && !found.startsAt.isValid());
        }
        QVERIFY(submissionOf(records, jobs[0]) == submission);
        for (const int seconds : {-2, 2, 86400}) {
            Job namesake = jobs[0];
            namesake.submittedAt = noon.addSecs(seconds);
            QVERIFY(!submissionOf(records, namesake));
        }
        QVERIFY(store::Records(database, "other").jobsSince(noon).value().empty());
    }

    void opensEveryVersionWhole_data()
    {
        QTest::addColumn<int>("version");
        QTest::addColumn<int>("samples");
        QTest::newRow("1") << 1 << 0;
        QTest::newRow("2") << 2 << 2;
        QTest::newRow("3") << 3 << 2;
    }

    void opensEveryVersionWhole()
    {
        QFETCH(int, version);
        QFETCH(int, samples);
        store::Database database;
        VERIFY_OK(database.open(copyOfSample(version)));
        const QString owner =
            ownerOn(database, "another-name", QString::number(1'798'225'000 + version), {{3, sampleTime}});
        QCOMPARE(database.select("SELECT 1 FROM samples WHERE owner = ?", {owner}).value().size(), samples);
        const store::Records records(database, owner);
        const Job job = records.familyOf("3").value().at(0);
        QCOMPARE(job.name, "sample");
        QCOMPARE(job.state, "FAILED");
        QCOMPARE(job.exitCode, 3);
        QCOMPARE(job.gpus, 1);
        QCOMPARE(job.timeLimit, 5min);
        QCOMPARE(job.files->outputPath, "/home/alice/sample-3.log");
        VERIFY_CONTAINS(submissionOf(records, job).value().script, "exit 3");
        QCOMPARE(records.latestChanges(10).value().rows.at(0).status, "done");
    }

    void neverGivesAnOldScriptToAnotherJob_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<bool>("isSameJob");
        const QString later = "UPDATE jobs SET record = json_set(record, '$.submitted_at', 1798225536 + %1, "
                              "'$.files.submit_line', '%2')";
        QTest::newRow("a slow sbatch") << later.arg(4).arg("sbatch --parsable --hold") << true;
        QTest::newRow("a clock that was off") << later.arg(-600).arg("sbatch --parsable") << true;
        QTest::newRow("the same, with a name") << later.arg(30).arg("sbatch --parsable --job-name=a") << true;
        QTest::newRow("a namesake, by hand") << later.arg(40).arg("sbatch train.sh") << false;
        QTest::newRow("a namesake, next day") << later.arg(86400).arg("sbatch --parsable") << false;
        QTest::newRow("no entry in the log") << "DELETE FROM changes" << false;
    }

    void neverGivesAnOldScriptToAnotherJob()
    {
        QFETCH(QString, change);
        QFETCH(bool, isSameJob);
        store::Database database;
        VERIFY_OK(database.open(
            copyOfSample(2, {change, "INSERT INTO jobs VALUES ('alice@lab', 9, '9', 1, 'damaged')"})));
        const store::Records records(database, "alice@lab");
        QCOMPARE(submissionOf(records, records.familyOf("3").value().at(0)).has_value(), isSameJob);
        QCOMPARE(database.select("SELECT 1 FROM submissions UNION ALL SELECT 1 FROM jobs").value().size(), 3);
    }

    void leavesAnOldHistoryToTheClusterThatRanItsJobs()
    {
        store::Database database;
        VERIFY_OK(database.open(copyOfSample(2)));
        const auto changesOf = [&database](const QString &owner) {
            return store::Records(database, owner).latestChanges(10).value().rows.size();
        };
        const QString rebuilt = ownerOn(database, "lab", "1", {{3, noon}});
        QCOMPARE(changesOf(rebuilt), 0);
        QCOMPARE(changesOf(ownerOn(database, "elsewhere", "2", {})), 0);
        const QString original = ownerOn(database, "old-lab", "3", {{3, sampleTime}});
        QCOMPARE(changesOf(original), 1);
        QCOMPARE(ownerOn(database, "lab", "4", {}), rebuilt);
    }

    void joinsTheOldHistoriesOfTwoNames()
    {
        store::Database database;
        VERIFY_OK(database.open(copyOfSample(
            2, {"INSERT INTO jobs SELECT 'alice@a', number, family, ended_at, json_remove(record, '$.files') "
                "FROM jobs",
                "INSERT INTO changes VALUES ('t', 'alice@a', 1, 'Drain', '', '', 'done', '')"})));
        const store::Records records(database, ownerOn(database, "lab", "1", {{3, sampleTime}}));
        QCOMPARE(records.latestChanges(10).value().rows.size(), 2);
        QVERIFY(records.familyOf("3").value().at(0).files);
    }

    void tellsARequeueFromANumberThatIsUsedAgain()
    {
        Job job = makeJob("7", "RUNNING");
        const QDateTime first = noon.addSecs(-900);
        const slurm::Run present{7, noon};
        QVERIFY(slurm::isRequeuedSince(job, first, {{7, first, true}, present}));
        QVERIFY(!slurm::isRequeuedSince(job, first, {{7, first, false}, present}));
        QVERIFY(!slurm::isRequeuedSince(job, first, {}));
        job.restarts = 1;
        QVERIFY(slurm::isRequeuedSince(job, first, {}));
        QVERIFY(slurm::isRequeuedSince(job, first, {{7, first, false}, present}));
        QVERIFY(!slurm::isRequeuedSince(job, first, {{7, noon.addSecs(-60), true}, present}));
        QVERIFY(
            !slurm::isRequeuedSince(job, first, {{7, first, false}, {7, noon.addSecs(-60), true}, present}));
    }

    void leavesANewerStoreAloneAndGoesOnInMemory()
    {
        const QString path = QDir::home().filePath("newer.sqlite");
        store::Database database;
        VERIFY_OK(database.open(path));
        VERIFY_OK(database.select("PRAGMA user_version = 99"));
        const QByteArray before = readFile(path);
        const Result<> reopened = database.open(path);
        VERIFY_CONTAINS(complaint(reopened), "format version 99");
        const store::Records records(database, "me");
        QVERIFY(records.save(store::AuditEntry{.title = "Drain"}));
        QCOMPARE(records.latestChanges(10).value().rows.size(), 1);
        QCOMPARE(readFile(path), before);
    }

    void followsAJobThroughARequeueAndOutOfTheQueue()
    {
        store::JobMerger merger("me");
        QCOMPARE(listed(merger, queueOf({makeJob("7", "FAILED")}, 70)), "7 FAILED");
        Job again = makeJob("7", "PENDING");
        again.submittedAt = noon.addSecs(80);
        QCOMPARE(listed(merger, queueOf({again}, 90)), "7 PENDING");
        merger.settle({makeJob("7", "FAILED")}); // Accounting still has the first run.
        QCOMPARE(listed(merger, queueOf({}, 100)), "7 ENDED");
        again.state = "COMPLETED";
        again.endedAt = noon.addSecs(95);
        merger.settle({again});
        QCOMPARE(listed(merger, queueOf({}, 110)), "7 COMPLETED");
    }

    void takesNothingForEndedOnPoorEvidence()
    {
        store::JobMerger merger("me");
        merger.see({makeJob("7", "RUNNING")}, noon.addSecs(10));
        QCOMPARE(listed(merger, queueOf({}, 5)), ""); // Read before the job was.
        Snapshot<Job> damaged = queueOf({}, 20);
        damaged.unreadable = 1;
        QCOMPARE(listed(merger, damaged), "");
    }

    void listsAShrinkingRangeOnceAndSavesOnlyChanges()
    {
        store::JobMerger merger("me");
        listed(merger, queueOf({makeJob("7_[1-2]", "PENDING")}, 1));
        Job last = makeJob("7_2", "RUNNING");
        QCOMPARE(listed(merger, queueOf({last, makeJob("9", "RUNNING", 9), makeJob("7_1", "RUNNING", 8)}, 2)),
                 "9 RUNNING, 7_1 RUNNING, 7_2 RUNNING");
        QCOMPARE(merger.takeUnsaved().size(), 3);
        last.elapsed = 5s;
        merger.see({last}, noon.addSecs(3));
        QVERIFY(merger.takeUnsaved().empty());
    }

    void keepsTheTasksOfACancelledRange()
    {
        store::JobMerger merger("me");
        listed(merger, queueOf({makeJob("7_[4-6]", "PENDING")}, 1));
        QCOMPARE(listed(merger, queueOf({makeJob("7", "CANCELLED")}, 70)), "7_[4-6] CANCELLED");
        merger.settle({makeJob("7", "CANCELLED")});
        QCOMPARE(listed(merger, queueOf({}, 400)), "7_[4-6] CANCELLED");
        QVERIFY(slurm::foldArrays(queueOf({makeJob("7", "CANCELLED"), makeJob("7_[1-3]", "FAILED")}, 0), "me")
                    .rows.empty());
    }

    void keepsATextFromTheQueueThatAccountingLeavesEmpty()
    {
        store::JobMerger merger("me");
        Job queued = makeJob("7", "RUNNING");
        queued.account = "vision";
        queued.qos = "high";
        queued.partition = "gpu,spare";
        listed(merger, queueOf({queued}, 1));
        Job accounted = makeJob("7", "COMPLETED");
        accounted.partition = "gpu";
        merger.settle({accounted});
        const Job saved = merger.takeUnsaved().at(0);
        QCOMPARE(saved.state, "COMPLETED");
        QCOMPARE(saved.account, "vision");
        QCOMPARE(saved.qos, "high");
        QCOMPARE(saved.partition, "gpu");
    }

    void countsAccountingRowsThatItCannotRead()
    {
        const auto query = slurm::listEndedJobs("me", 1h, {25, 11});
        const auto row = [](const QString &id, const QString &name) {
            return QHash<QString, QString>{{"JobIDRaw", id},  {"JobID", id},          {"State", "TIMEOUT"},
                                           {"JobName", name}, {"AllocTRES", "cpu=1"}, {"NodeList", "n1"},
                                           {"WorkDir", "/w"}, {"StdOut", "%x.log"}};
        };
        const auto step = [](const QString &id, const QString &rss) {
            return QHash<QString, QString>{{"JobIDRaw", id}, {"JobID", id}, {"MaxRSS", rss}};
        };
        const auto jobs = parseAccounts(query, {row("1", "\n2"),
                                                {{"noise", "cut off"}},
                                                row("3", "c"),
                                                step("3.batch", "2048K"),
                                                step("3.0", "1.50G")})
                              .value();
        QCOMPARE(jobs.unreadable, 1);
        QCOMPARE(jobs.find("1")->name, "\n2");
        QCOMPARE(jobs.find("1")->gpus, std::nullopt); // No row shows that the site counts them.
        QCOMPARE(jobs.find("3")->peakMemoryMib, 1536);
        QCOMPARE(jobs.find("3")->files->outputPath, "/w/c.log");
        QVERIFY(!query.parse("Usage: our-sacct\n"));
        QVERIFY(query.parse({}).value().rows.empty());
        QVERIFY(!slurm::listEndedJobs("me", 1h, {20, 11}).command.text().contains("SubmitLine"));
    }

    void doesNotTakeAnUnreadableGpuCountForNone()
    {
        const auto row = [](const QString &id, const QString &tres) {
            return QHash<QString, QString>{
                {"JobIDRaw", id}, {"JobID", id}, {"State", "FAILED"}, {"AllocTRES", tres}};
        };
        const auto jobs = parseAccounts(slurm::listEndedJobs("me", 1h, {25, 11}),
                                        {row("1", "cpu=1,gres/gpu=2"), row("2", "cpu=1,gres/gpumem=0"),
                                         row("3", "cpu=1,gres/gpu=?"), row("4", "cpu=1,gres/gpu:h100=?")})
                              .value();
        QCOMPARE(jobs.find("1")->gpus, 2);
        QCOMPARE(jobs.find("2")->gpus, 0);
        QCOMPARE(jobs.find("3")->gpus, std::nullopt);
        QCOMPARE(jobs.find("4")->gpus, std::nullopt);
    }

    void sumsUpAnArray()
    {
        const auto jobs =
            queueOf({makeJob("7_1", "COMPLETED"), makeJob("7_2", "TIMEOUT"), makeJob("7_3", "RUNNING"),
                     makeJob("7_[4-9]", "PENDING"), makeJob("8_1", "RUNNING"), makeJob("9", "RUNNING")},
                    0);
        const auto arrays = slurm::foldArrays(jobs, "me");
        QCOMPARE(arrays.index.keys(), QStringList{"7"});
        QCOMPARE(arrays.rows[0].state, "RUNNING");
        QCOMPARE(arrays.rows[0].tasks, 9);
        QCOMPARE(arrays.rows[0].tasksEnded, 2);
        QCOMPARE(arrays.rows[0].reason, "1 running, 6 pending, 1 timeout, 1 completed");
        QCOMPARE(slurm::foldArrays(jobs, "somebody else").rows[0].tasksEnded, std::nullopt);
    }

    void aLaterRunDoesNotInheritAnEarlierOnesEnding()
    {
        store::JobMerger merger("me");
        Job first = makeJob("7", "NODE_FAIL");
        first.reason = "NodeDown";
        first.failedNode = "n1";
        merger.restore({first});
        Job second = makeJob("7", "COMPLETED");
        second.submittedAt = noon.addSecs(61);
        merger.settle({second});
        const Job known = merger.forgottenFamily("7").at(0);
        QCOMPARE(known.reason + known.failedNode, "");
    }

    void namesAnArraysTasksInOneRequest()
    {
        const std::vector jobs{makeJob("7_1", "RUNNING"), makeJob("9", "RUNNING"),
                               makeJob("7_2", "COMPLETED"), makeJob("7_3", "RUNNING"),
                               makeJob("7_[4-9%2]", "PENDING")};
        QCOMPARE(slurm::cancelPlan(jobs, "me")->command.text(), "scancel 9 '7_[1,3-9]'");
    }

    void readsALimitAsPeopleWriteItAndNeverEndsAJob()
    {
        Job job = makeJob("7", "RUNNING");
        job.elapsed = 50min;
        const auto minutesFor = [&job](const QString &text, std::chrono::seconds age = 0s) {
            const auto plan = slurm::timeLimitPlan({job}, "me", text, age);
            return plan ? plan->command.arguments.constLast().section(u'=', 1).toInt() : -1;
        };
        for (const QString &text :
             QStringList{"36h", "1d 12h", "1D12H", "2160m", "1-12", "1-12:00", "1-12:00:00", "36:00:00"})
            QCOMPARE(minutesFor(text), 2160);
        for (const QString &text : QStringList{"36", "36:00", "0m", "-1h", "h", "1h; id", "50m"})
            QCOMPARE(minutesFor(text), -1);
        QCOMPARE(minutesFor("1h"), 60);
        QCOMPARE(minutesFor("1h", 10min), -1);
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "store_test.moc"
