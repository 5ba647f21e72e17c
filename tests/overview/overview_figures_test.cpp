#include "batch/origin.h"
#include "batch/sbatch.h"
#include "batch/submit_inputs.h"
#include "cluster/job_notices.h"
#include "cluster/slow_feeds.h"
#include "demo/simulation.h"
#include "models/attention.h"
#include "models/search.h"
#include "models/tables.h"
#include "settings/profile.h"
#include "slurm/hostlist.h"
#include "slurm/job_plans.h"
#include "support/testing.h"

#include <QRandomGenerator>
#include <QSignalSpy>

using namespace gresdeck;
using namespace gresdeck::slurm;
using namespace gresdeck::testing;
using namespace std::chrono_literals;

namespace {

const QDateTime connectedAt = QDateTime::fromSecsSinceEpoch(1'800'000'000);

template <typename Row>
std::shared_ptr<Snapshot<Row>> snapshotOf(const std::vector<Row> &rows)
{
    auto snapshot = std::make_shared<Snapshot<Row>>();
    snapshot->takenAt = connectedAt;
    for (const Row &row : rows)
        snapshot->add(row);
    return snapshot;
}

Job job(const QString &id, const QString &state, std::chrono::seconds elapsed = 1min)
{
    Job made{.id = id,
             .name = "train",
             .user = "me",
             .state = state,
             .nodeList = "n1",
             .tasks = countTasks(id),
             .elapsed = elapsed,
             .timeLimit = 100min,
             .exitCode = state == u"FAILED" ? 3 : 0};
    made.endedAt = made.hasEnded() ? connectedAt.addSecs(60) : QDateTime();
    return made;
}

Job endedEarlier(Job job)
{
    job.endedAt = connectedAt.addSecs(-60);
    return job;
}

QString told(JobNotices &news, const std::vector<Job> &jobs)
{
    QStringList lines;
    for (const Notice &notice : news.read(*snapshotOf(jobs)))
        lines << notice.title + " / " + notice.text;
    return lines.join(u'\n');
}

std::vector<Node> randomNodes(quint32 seed, int count)
{
    QRandomGenerator random(seed);
    const auto oneOf = [&random](const QStringList &words) { return words[random.bounded(words.size())]; };
    std::vector<Node> nodes;
    for (int index = 0; index < count; ++index) {
        const int gpus = random.bounded(3) * 4;
        Node node{
            .name = oneOf({"n", "gpu-"}) + QString::number(index).rightJustified(count > 999 ? 4 : 1, u'0'),
            .state = oneOf({"idle", "mixed", "allocated", "draining", "drained", "down", "maint", "planned"}),
            .marks = oneOf({"", "", "", "*", "$", "~"}),
            .partitions = oneOf({"a", "a b", "ab"}).split(u' '),
            .gpuTypes = oneOf({"", "t4", "h100", "t4 h100"}).split(u' ', Qt::SkipEmptyParts).mid(0, gpus),
            .gpusTotal = gpus,
            .reason = oneOf({"", "fan", "Fan", "fan, \"again\"\nsoon", "a,b", "-x state:idle"})};
        node.gpusUsed = node.state == u"idle" ? 0 : random.bounded(gpus + 1);
        nodes.push_back(node);
    }
    return nodes;
}

/// What the Nodes page lists for a figure.
std::vector<Node> behind(const Figure &figure, std::vector<Node> nodes)
{
    std::erase_if(nodes,
                  std::not_fn(makeFilter<Node>(figure.link.filter, nodeFacets(), searchableText).value()));
    return nodes;
}

QStringList sortedNames(const std::vector<Node> &nodes)
{
    QStringList names;
    for (const Node &node : nodes)
        names << node.name;
    names.sort();
    return names;
}

} // namespace

/// The decisions behind the overview, the palette and the notifications, and the demo that feeds them.
class OverviewFiguresTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void everyFigureAgreesWithTheListBehindIt()
    {
        const auto partitions = snapshotOf<Partition>({{.name = "a"}, {.name = "b"}, {.name = "ab"}});
        for (quint32 seed = 0; seed < 40; ++seed) {
            const std::vector<Node> nodes = randomNodes(seed, 1 + 3 * int(seed));
            const NodeOverview overview = overviewOfNodes(snapshotOf(nodes), partitions, {});
            const auto compareGpus = [&](const Figure &figure, std::optional<qint64> GpuCounts::*part) {
                QCOMPARE(figure.text, QString::number(*(countGpus(behind(figure, nodes)).*part)));
            };
            const auto compareNodes = [&](const Figure &figure) {
                QCOMPARE(figure.text.section(u' ', 0, 0), QString::number(behind(figure, nodes).size()));
            };
            const FigureRow totals{
                {}, {}, overview.allocated, overview.free, overview.outOfService, overview.wholeNodes};
            for (const FigureRow &row : overview.types + FigureRows{totals}) {
                compareGpus(row[2], &GpuCounts::used);
                compareGpus(row[3], &GpuCounts::free);
                compareGpus(row[4], &GpuCounts::unavailable);
                compareNodes(row[5]);
            }
            for (const FigureRow &row : overview.partitions) {
                compareGpus(row[4], &GpuCounts::free);
                compareNodes(row[5]);
            }
            for (const FigureRow &row : overview.states)
                compareNodes(row[1]);
            for (const Finding &finding : overview.findings) {
                if (finding.nodes.size() > 1)
                    compareNodes(placeOf(finding));
            }
            compareNodes(overview.healthy);
            QCOMPARE(overview.allocated.text.toInt() + overview.free.text.toInt()
                         + overview.outOfService.text.toInt(),
                     overview.gpuTotal.toInt());
        }
    }

    void staysShortWithTenThousandNodes()
    {
        std::vector<Node> nodes = randomNodes(1, 10'000);
        for (int index = 0; Node & node : nodes)
            node.reason = node.name = 'n' + QString::number(index++);
        const std::vector<Node> reserved(nodes.begin() + 2000, nodes.begin() + 7531);
        const QDateTime now = connectedAt;
        const auto reservations = snapshotOf<Reservation>(
            {{"over", now.addDays(-2), now.addDays(-1), "n1", true},
             {"course", now, now.addDays(1), "n1", false},
             {"power", now.addDays(1), now.addDays(2), compressHostlist(sortedNames(reserved)), true}});
        const NodeOverview overview = overviewOfNodes(snapshotOf(nodes), {}, reservations);
        QVERIFY(!overview.findings.isEmpty() && overview.findings.size() <= mostFigureRows);
        QVERIFY(placeOf(overview.findings.constFirst()).link.filter.size() < 32'767);
        QCOMPARE(overview.maintenance.size(), 1);
        QVERIFY(overview.maintenance[0][0].link.filter.size() < 32'767); // What a filter's field holds.
        QCOMPARE(sortedNames(behind(overview.maintenance[0][0], nodes)), sortedNames(reserved));
    }

    void neverShowsUnknownAsZero()
    {
        const auto partitions = snapshotOf<Partition>({{.name = "a"}});
        const NodeOverview hidden = overviewOfNodes(snapshotOf<Node>({}), partitions, {});
        for (const Figure &figure : {hidden.allocated, hidden.free, hidden.outOfService, hidden.wholeNodes,
                                     hidden.healthy, hidden.partitions[0][4], hidden.partitions[0][5]})
            QCOMPARE(figure.text, "unknown");

        const std::vector<Node> nodes{{.name = "silent", .state = "mixed", .gpusTotal = 8}};
        const NodeOverview partly = overviewOfNodes(snapshotOf(nodes), {}, {});
        QCOMPARE(partly.free.text, "unknown");
        QCOMPARE(behind(partly.free, nodes).size(), 1);
    }

    void readsSlowListsOnlyWhenTheyAreOld()
    {
        ScriptedUser user;
        const auto cluster = makeCluster({.name = "demo", .isDemo = true}, user);
        SlowFeeds patient(*cluster);
        SlowFeeds eager(*cluster, 0ms);
        const QSignalSpy patientReads(&patient.partitions(), &Feed::answered);
        const QSignalSpy eagerReads(&eager.partitions(), &Feed::answered);
        const QSignalSpy nodeReads(&cluster->nodes(), &Feed::answered);
        cluster->watch();
        EVENTUALLY(patientReads.size() == 1 && eagerReads.size() == 1);
        patient.refreshIfOld();
        eager.refreshIfOld();
        EVENTUALLY(eagerReads.size() == 2);

        cluster->setPollRate(PollRate::Manual);
        eager.refreshIfOld();
        // Two reads of another list take longer than the one that must not happen.
        for (const qsizetype reads : {2, 3, 4}) {
            cluster->nodes().refresh();
            EVENTUALLY(nodeReads.size() == reads);
        }
        QCOMPARE(std::pair(patientReads.size(), eagerReads.size()), std::pair(qsizetype(1), qsizetype(2)));
        cluster->refresh();
        EVENTUALLY(patientReads.size() == 2);
    }

    void searchesALongQueueForFewMatches()
    {
        std::vector<Job> queue{job("77", "COMPLETED"), job("5_1", "RUNNING"), job("5_2", "RUNNING")};
        for (int id = 100'000; id > 100; --id)
            queue.push_back(
                {.id = QString::number(id), .name = "train", .user = "other", .state = "PENDING"});
        std::ranges::reverse(queue);
        const auto ids = [jobs = snapshotOf(queue)](const QStringList &words) {
            QStringList found;
            for (const Job &each : searchJobs(*jobs, words, "me", 3))
                found << each.id;
            return found.join(u' ');
        };
        QCOMPARE(ids({"TRAIN"}), "5_2 77 101");
        QCOMPARE(ids({"9000"}), "9000 19000 29000");
        QCOMPARE(ids({"5_"}), "5_2 5_1");
        QCOMPARE(ids({"other", "99999"}), "99999");
        QCOMPARE(ids({"nothing"}), "");
    }

    void tellsEachTurnOfAJobOnce()
    {
        JobNotices news("me");
        QCOMPARE(told(news, {job("1", "PENDING")}), "");
        QCOMPARE(told(news, {job("1", "RUNNING")}), "train has started / Job 1: on n1");
        QCOMPARE(told(news, {}), "");
        QCOMPARE(told(news, {job("1", "RUNNING", 89min)}), "");
        QCOMPARE(told(news, {job("1", "RUNNING", 91min)}),
                 "train is near its time limit / Job 1: 9m 00s left");
        QCOMPARE(told(news, {job("1", "RUNNING", 92min)}), "");
        QCOMPARE(told(news, {job("1", "COMPLETING")}), "");
        QCOMPARE(told(news, {job("1", "FAILED")}), "train has failed / Job 1: Exit code 3 after 1m 00s");
        QCOMPARE(told(news, {job("1", "FAILED")}), "");

        // Requeued.
        QCOMPARE(told(news, {job("1", "PENDING")}), "");
        VERIFY_CONTAINS(told(news, {job("1", "RUNNING")}), "has started");
        QCOMPARE(told(news, {job("1", "COMPLETED")}), "train has completed / Job 1: Completed after 1m 00s");
    }

    void tellsNothingOldAndNothingOfOthers()
    {
        JobNotices news("me");
        std::vector jobs{job("1", "RUNNING", 99min), job("2", "FAILED"), job("3_1", "RUNNING")};
        QCOMPARE(told(news, jobs), "");
        jobs.insert(jobs.end(), {endedEarlier(job("4", "TIMEOUT")), endedEarlier(job("3_2", "FAILED")),
                                 job("5", "RUNNING")});
        jobs.back().user = "other";
        QCOMPARE(told(news, jobs), "");
        jobs.push_back(job("6", "OUT_OF_MEMORY")); // Its whole life fell between two reads.
        QCOMPARE(told(news, jobs), "train has failed / Job 6: Out of memory after 1m 00s");
    }

    void tellsOfAnArrayAtMostFourTimes()
    {
        for (quint32 seed = 0; seed < 20; ++seed) {
            QRandomGenerator random(seed);
            JobNotices news("me");
            std::vector<Job> tasks;
            tasks.reserve(30);
            for (int task = 0; task < 30; ++task)
                tasks.push_back(job(QString("9_%1").arg(task), "PENDING"));
            QStringList lines{told(news, tasks)};
            while (!std::ranges::all_of(tasks, &Job::hasEnded)) {
                Job &task = tasks[random.bounded(30)];
                if (task.isPending())
                    task = job(task.id, "RUNNING");
                else if (task.isRunning() && task.elapsed == 1min)
                    task.elapsed = 95min;
                else
                    task = job(task.id, task.id.endsWith(u'7') ? QString("FAILED") : QString("COMPLETED"));
                lines << told(news, tasks);
            }
            lines.removeAll("");
            QCOMPARE(lines.size(), 4);
            QCOMPARE(lines.constFirst(), "train has started / Array 9: 30 tasks");
            QCOMPARE(lines.constLast(), "train has failed tasks / Array 9: 27 of 30 completed, 3 failed");
        }
    }

    void makesOneNoticeOfAFlood()
    {
        JobNotices news("me");
        QCOMPARE(told(news, {}), "");
        std::vector<Job> jobs;
        for (int id = 1; id <= 500; ++id)
            jobs.push_back(job(QString::number(id), id <= 2 ? QString("FAILED") : QString("RUNNING")));
        VERIFY_CONTAINS(told(news, jobs), " / 2 failed, 498 started");
        QCOMPARE(told(news, jobs), "");
    }

    void theDemoLivesAJobsWholeLife()
    {
        demo::Simulation demo;
        const auto answer = [&demo](const auto &query) {
            return query.parse(demo.answer(query.command).output).value();
        };
        const Submission submission{"#!/bin/bash\n#SBATCH -H -N2 --gpus-per-node=8 -t 60\ntrue\n", "~/runs"};
        QCOMPARE(answer(batch::inspectFolders(submission, {"you"})).workDir, "/home/you/runs");
        QVERIFY(batch::readExpectedStart(demo.answer(batch::testCommand(submission)).errors).isValid());
        const QString id =
            batch::readJobId(demo.answer(batch::submitPlan(submission).command).output).value();
        const auto job = [&] { return answer(findJobs(id).value()).at(0); };
        const auto apply = [&demo](const Result<Plan> &plan) {
            QCOMPARE(demo.answer(plan.value().command).status, 0);
        };
        QVERIFY(job().isHeld());
        QCOMPARE(answer(batch::scriptInController(job())), submission.script.toUtf8());

        apply(releasePlan({job()}, "you"));
        QCOMPARE(job().nodeList, "gpu-[016,020]");
        apply(timeLimitPlan({job()}, "you", "30m", 0s));
        QCOMPARE(job().timeLimit, 30min);
        apply(signalPlan({job()}, "you", "USR1", answer(listRunningSteps({job()})).rows));
        apply(requeuePlan({job()}, "you"));
        QVERIFY(job().isRunning());
        apply(cancelPlan({job()}, "you"));
        QCOMPARE(job().state, "CANCELLED");
        QCOMPARE(answer(listSteps(job())).rows.size(), 2);
        apply(holdPlan(answer(findJobs("4200").value()), "you"));
        QVERIFY(answer(listJobs(JobScope::Mine)).find("4200_[4-24%3]")->isHeld());

        const Snapshot<Job> ended = answer(listEndedJobs("you", 168h, {24, 11}));
        QCOMPARE(ended.unreadable, 0);
        QCOMPARE(ended.find("4163")->failedNode, "gpu-023");
        QCOMPARE(ended.find("4120_3")->exitCode, 1);
        QVERIFY(ended.find("4158")->peakMemoryMib > 100'000);
        VERIFY_CONTAINS(answer(batch::scriptInAccounting(*ended.find("4177"))), "--job-name=eval-70b");
    }
};

QTEST_GUILESS_MAIN(OverviewFiguresTest)
#include "overview_figures_test.moc"
