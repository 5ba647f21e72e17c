#include "models/node_shades.h"
#include "models/summaries.h"
#include "slurm/accounting.h"
#include "slurm/errors.h"
#include "slurm/hostlist.h"
#include "slurm/job_plans.h"
#include "slurm/log_path.h"
#include "slurm/node_plans.h"
#include "slurm/parsing.h"
#include "slurm/reservation.h"
#include "slurm/site.h"
#include "slurm/steps.h"
#include "support/accounts.h"
#include "support/testing.h"
#include "transport/remote_shell.h"

using namespace gresdeck;
using namespace gresdeck::slurm;
using namespace gresdeck::testing;
using namespace std::chrono_literals;

namespace {

using Record = QHash<QString, QString>;

/// Parses rows that are laid out as the query's --Format asks, for values that the test cluster never prints.
template <typename T>
Result<T> parseRows(const Query<T> &query, const QList<Record> &records)
{
    QString output;
    for (const Record &record : records) {
        for (const QString &field : query.command.arguments.constLast().split(u','))
            output += record.value(field.section(u':', 0, 0), "N/A") + field.section(u':', 1);
        output += u'\n';
    }
    return query.parse(output.toUtf8());
}

Record jobRow(Record record, const QString &id = "1")
{
    record.insert({{"JobID", id}, {"JobArrayID", id}, {"State", "RUNNING"}});
    return record;
}

Job parseJob(const Record &record)
{
    return parseRows(listJobs(JobScope::Mine), {jobRow(record)}).value().rows.at(0);
}

} // namespace

/// Many of these inputs are of a kind that broke another Slurm tool. unusual_values_test has more, on real
/// Slurm.
class SlurmParsingTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void asksForEveryFieldAtItsFullWidth()
    {
        const QStringList names{"west-hall-gpu-large-07", "west-hall-gpu-large-08"};
        const auto nodes = parseRows(
            listNodes(), {{{"NodeList", names[0]}, {"StateLong", "idle"}, {"CPUsState", "0/96/0/96"}},
                          {{"NodeList", names[1]}, {"StateLong", "idle"}}});
        QCOMPARE(nodes->rows.size(), 2);
        QCOMPARE(nodes->find(names[0])->cpusTotal, 96);

        // Without a colon, Slurm cuts a field at 20 characters. A digit or a dot after it would be a width.
        const QRegularExpression unlimited(R"(\A[\w-]+:[^\d.])");
        for (const Command &command : {listNodes().command, watchJobs(JobScope::Mine, "me").command,
                                       listJobs(JobScope::Mine).command}) {
            for (const QString &field : command.arguments.constLast().split(u','))
                QVERIFY2(field.contains(unlimited), qPrintable(field));
        }
    }

    void expandsHostLists()
    {
        QCOMPARE(expandHostlist("r07-[08-11]").value().join(u' '), "r07-08 r07-09 r07-10 r07-11");
        QCOMPARE(expandHostlist("r[0-1]_b[8,10], login").value().join(u' '),
                 "r0_b8 r0_b10 r1_b8 r1_b10 login");
        for (const QString &wrong : QStringList{"n[1-", "n[3-1]", "n[]", "n]", "n[a]", "n[[1]]"})
            VERIFY_CONTAINS(complaint(expandHostlist(wrong)), "is not a host list");
        for (const QString &huge : QStringList{"n[0-99999999999]", "a[0-999]b[0-999]"})
            VERIFY_CONTAINS(complaint(expandHostlist(huge)), "more than 500,000");
    }

    void readsGpuGres_data()
    {
        QTest::addColumn<QString>("gres");
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("types");
        QTest::newRow("none") << "(null)" << 0 << "";
        QTest::newRow("socket suffix") << "gpu:4(S:0-1)" << 4 << "";
        QTest::newRow("21.08 request") << "gres:gpu:l40s:2" << 2 << "l40s";
        QTest::newRow("23.11 request") << "gres/gpu:l40s:2" << 2 << "l40s";
        QTest::newRow("with =") << "cpu=4,gres/gpu=3" << 3 << "";
        QTest::newRow("no count") << "gres:gpu:a100" << 1 << "a100";
        QTest::newRow("numeric type") << "gpu:2080:4" << 4 << "2080";
        QTest::newRow("commas inside") << "gpu:a100:3(IDX:0-1,3),gpu:t4:1(IDX:4),shard:8" << 4 << "a100 t4";
        QTest::newRow("null type") << "gpu:(null):2(IDX:0-1)" << 2 << "";
        QTest::newRow("indices only") << "gpu(IDX:0,2-3)" << 3 << "";
        QTest::newRow("look-alikes") << "gpumem:80G,vgpu:2,gpu_mem:1" << 0 << "";
        QTest::newRow("unreadable") << "gpu:a100:many" << -1 << "a100";
    }

    void readsGpuGres()
    {
        QFETCH(QString, gres);
        QTEST(int(parseGpuGres(gres).count.value_or(-1)), "count");
        QTEST(parseGpuGres(gres).types.join(u' '), "types");
    }

    void countsAJobsGpusWhereverTheyAreReported()
    {
        const QString untracked = "cpu=16,mem=1.50T,node=2";
        QCOMPARE(parseJob({{"tres-alloc", untracked + ",gres/gpu=6,gres/gpu:h100=6,gres/gpumem=9"}}).gpus, 6);
        QVERIFY(!tresGpus("cpu=4,gres/gpu:a=9223372036854775807,gres/gpu:b=1"));
        QCOMPARE(parseJob({{"tres-alloc", untracked + ",gres/gpu:h100=many"}}).gpus, std::nullopt);
        QCOMPARE(parseJob({{"tres-alloc", untracked}}).gpus, 0);
        QCOMPARE(parseJob({{"tres-alloc", untracked}}).memoryMib, 1536 * 1024);
        QCOMPARE(
            parseJob({{"tres-alloc", untracked}, {"tres-per-node", "gres:gpu:4"}, {"NumNodes", "2"}}).gpus,
            8);
        QCOMPARE(parseJob({{"tres-alloc", untracked}, {"tres-per-socket", "gres:gpu:4"}}).gpus, std::nullopt);
        QCOMPARE(parseJob({}).gpus, std::nullopt);
    }

    void readsTheConfigurationFromEitherSource()
    {
        const SiteConfig shown =
            parseSiteConfig("Configuration data as of 1800000000\nClusterName  = lab\n"
                            "Epilog       = (null)\nProlog[0]    = /a b\nProlog[1]    = /c\n");
        QCOMPARE(shown.clusterName, "lab");
        QCOMPARE(shown.value("Epilog"), "");
        QCOMPARE(shown.value("Prolog"), "/a b");

        const QString file = "#ClusterName=old\n clustername=new # Renamed.\nGresTypes=gpu,shard\n";
        QCOMPARE(parseSiteConfig(file).value("ClusterName"), "new");
        QVERIFY(parseSiteConfig(file + "AccountingStorageTRES=gres/gpu").hasUnaccountedShares);
        QVERIFY(!parseSiteConfig(file + "AccountingStorageTRES=gres/gpu,gres/shard").hasUnaccountedShares);
        QVERIFY(!shown.hasUnaccountedShares);
    }

    void countsAnExpeditedJobAsWaiting()
    {
        const Job job{.id = "1", .user = "me", .state = "EXPEDITING"};
        QVERIFY(job.isPending());
        QVERIFY(!cancelPlan({job}, "me")->consequences.join(u' ').contains(u"lose unsaved work"));
    }

    void readsWordsWhereDurationsBelong()
    {
        const Job job = parseJob({{"TimeLimit", "UNLIMITED"}, {"TimeUsed", "2-03:04:05"}});
        QCOMPARE(job.timeLimitText(), "no limit");
        QCOMPARE(job.elapsed, 183'845s);
        QCOMPARE(parseJob({{"TimeLimit", "NOT_SET"}}).timeLimitText(), "unknown");
        QCOMPARE(parseJob({{"TimeUsed", "INVALID"}}).elapsed, std::nullopt);
    }

    void countsTheTasksOfARange()
    {
        const auto row = [](const QString &id, const QString &state) {
            return Record{{"JobID", "7310"}, {"JobArrayID", id}, {"State", state}};
        };
        const auto jobs =
            parseRows(listJobs(JobScope::Mine), {row("7310_2", "RUNNING"), row("7310_[3-40]", "PENDING")});
        VERIFY_CONTAINS(summarise(*jobs), "Running 1  ·  Pending 38");
        QCOMPARE(countTasks("1_[1,4-10:3,20-29%2]"), 14);
        QCOMPARE(countTasks("1_["), 1);
    }

    void recognisesAccountingsDecoratedStates()
    {
        const auto query = listEndedJobs("me", 1h, {25, 11});
        const Record states{{"CANCELLED+", "CANCELLED"},
                            {"CANCELLED by 40117", "CANCELLED"},
                            {"COMPLETED+", "COMPLETED"},
                            {"OUT_OF_MEMORY", "OUT_OF_MEMORY"}};
        for (const auto &[printed, state] : states.asKeyValueRange()) {
            const Record record{{"JobIDRaw", "1"}, {"JobID", "1"}, {"State", printed}};
            const Job job = parseAccounts(query, {record}).value().rows.at(0);
            QCOMPARE(job.state, state);
            QVERIFY(job.hasEnded());
        }
    }

    void takesNoKeysFromAComment()
    {
        const auto reservations =
            listReservations().parse("ReservationName=a b StartTime=10 EndTime=20 Nodes=n1 Flags=SPEC_NODES "
                                     "Comment=Nodes=all Flags=MAINT\n"
                                     "and a second line\n"
                                     "ReservationName=broken StartTime=soon\n");
        QCOMPARE(reservations->unreadable, 1);
        QCOMPARE(reservations->find("a b")->nodeList, "n1");
        QVERIFY(!reservations->find("a b")->isMaintenance);
        VERIFY_CONTAINS(complaint(listPartitions().parse("PARTITION AVAIL\n")), "could not be read");
    }

    void countsAsFreeOnlyWhatAJobCouldGet()
    {
        const auto gpusOf = [](const QString &state) {
            const Node node = parseRows(listNodes(), {{{"NodeList", "a"},
                                                       {"StateLong", state},
                                                       {"Gres", "gpu:8"},
                                                       {"GresUsed", "gpu:2(IDX:0-1)"}}})
                                  ->rows.at(0);
            return QList{node.gpusUsed.value(), node.gpusFree().value(), node.gpusUnavailable().value()};
        };
        for (const QString &state : QStringList{"draining", "down*", "failing", "inval", "maint", "reserved",
                                                "mixed*", "mixed$", "reboot^", "future", "something_new"})
            QVERIFY2(gpusOf(state) == QList<qint64>({2, 0, 6}), qPrintable(state));
        for (const QString &state : QStringList{"mixed", "mixed-", "completing", "planned", "idle~"})
            QVERIFY2(gpusOf(state) == QList<qint64>({2, 6, 0}), qPrintable(state));
    }

    // The schema changes with each release, so none is read, even if the profile asks for one.
    void neverDependsOnJson()
    {
        for (const Command &command :
             {listNodes().command, watchJobs(JobScope::Mine, "me").command, listPartitions().command,
              listReservations().command, listEndedJobs("me", 1h, {25, 11}).command}) {
            QVERIFY(!command.text().contains("--json"));
            QVERIFY(command.unset.contains("SLURM_JSON"));
        }
        VERIFY_CONTAINS(
            complaint(listJobs(JobScope::Mine).parse(R"({"job_id":7320,"job_state":["RUNNING"]})")),
            "could not be read");
    }

    void countsDamagedRowsAndNeverMistakesNoiseForAnEmptyQueue()
    {
        const auto query = listJobs(JobScope::Mine);
        const auto jobs = parseRows(query, {jobRow({}, "1"), jobRow({}, "--all"), jobRow({}, "3")}).value();
        QCOMPARE(jobs.rows.size(), 2);
        QCOMPARE(jobs.unreadable, 1);
        QVERIFY(query.parse("").value().rows.empty());
        VERIFY_CONTAINS(complaint(query.parse("JOBID PARTITION\n12 h100\n")), "could not be read");
    }

    void readsNodeStatesAndUnknownUse()
    {
        const auto nodes =
            parseRows(listNodes(), {{{"NodeList", "a"}, {"StateLong", "idle*"}, {"Gres", "gpu:8"}},
                                    {{"NodeList", "b"}, {"StateLong", "draining@"}, {"Gres", "(null)"}}});
        QCOMPARE(nodes->find("a")->stateText(), "Idle, not responding");
        QCOMPARE(nodes->find("a")->stateInSentence(), "idle, not responding");
        QCOMPARE(nodes->find("a")->tone(), Tone::Unknown);
        QCOMPARE(nodes->find("a")->gpusUsed, std::nullopt);
        QCOMPARE(nodes->find("b")->gpusUsed, 0);
        QVERIFY(nodes->find("b")->isOutOfService());
    }

    void leavesALogsNameOpenUntilItIsSettled()
    {
        const Job task{.id = "7330_5", .number = 7336};
        QCOMPARE(logPath("/x/slurm-7336.out", task, "/x", "n1"), "/x/slurm-7330_5.out");
        QCOMPARE(logPath("", task, "/x", "n1"), "/x/slurm-7330_5.out");
        QCOMPARE(logPath("%N.log", task, "/x", "n1.example.org"), "/x/n1.log");
        QCOMPARE(logPath("%N.log", task, "/x", ""), "");
        QCOMPARE(logPath("a.log", {.id = "7330_[6-9]"}, "/x", ""), "");
    }

    void asksForNoGpusOrMemoryWhereOverlapWouldNotShareThem()
    {
        Allocation allocation{.job = {.id = "9", .number = 9}, .version = {21, 8}, .shares = {{"n1", 4}}};
        const Entry entry{allocation.shares.constFirst()};
        VERIFY_CONTAINS(shellCommand(allocation, entry).text(), " --gres=none --mem=0 ");
        allocation.version = {22, 5};
        VERIFY_CONTAINS(shellCommand(allocation, entry).text(), " --gpus=4 ");
    }

    void isNotFooledByAJobNameThatImitatesAnAllocation()
    {
        const auto query = findAllocation({.id = "9", .nodeList = "n1"}, {});
        const QByteArray line = "\n     Nodes=n1 CPU_IDs=0 Mem=1 GRES=";
        QCOMPARE(query.parse("JobId=9 JobName=x" + line + "gpu:8" + line + "gpu:2(IDX:4-5)\n")
                     ->shares[0]
                     .gpuIndices,
                 QList({4, 5}));
        VERIFY_CONTAINS(complaint(query.parse("JobId=9\n")), "did not say what job 9 holds on n1");
    }

    void blamesTheControllerAndNotTheJob()
    {
        const Error error =
            explainFailure({"srun"}, 1,
                           "srun: error: Unable to confirm allocation for job 94: Unable to contact slurm "
                           "controller (connect failure)\nsrun: Expired or invalid job 94\n");
        VERIFY_CONTAINS(error.message, "controller is down");
        VERIFY_CONTAINS(explainFailure({"sh"}, 127, "x: 1: exec: sinfo: not found").message,
                        "Slurm was not found");
        VERIFY_CONTAINS(explainFailure({"sh"}, 127, "sh: Zeile 1: exec: sinfo: Nicht gefunden.").message,
                        "Slurm was not found");
        QVERIFY(lacksAccounting(explainFailure({"sh"}, 127, "sh: Zeile 1: exec: sacct: Nicht gefunden.")));
        QVERIFY(!lacksAccounting(explainFailure({"sacct"}, 1, "sacct: error: Connection refused")));
        QCOMPARE(explainFailure({"sinfo"}, 1, "something new\nmore").message,
                 "The cluster said: something new");
    }

    void warnsBeforeCancellingOtherPeoplesWork()
    {
        const Plan plan = cancelPlan({{.id = "1", .user = "bob", .state = "RUNNING"},
                                      {.id = "2_[1-9%2]", .user = "me", .state = "PENDING", .tasks = 9},
                                      {.id = "3", .user = "me", .state = "COMPLETED"}},
                                     "me")
                              .value();
        QCOMPARE(plan.command.text(), "scancel 1 '2_[1-9]'");
        QCOMPARE(plan.title, "Cancel 10 jobs");
        QVERIFY(plan.consequences.contains("1 job belongs to somebody else."));
        QVERIFY(!cancelPlan({}, "me"));
    }

    void doubtsResumingWhatWouldComeBack()
    {
        const auto warning = [](const QString &reason, const QString &state = "drained",
                                const QString &marks = {}) {
            return resumePlan({{.name = "a", .state = state, .marks = marks, .reason = reason}})
                ->warnings.join(u' ');
        };
        VERIFY_CONTAINS(warning("k8s: pod terminated"), "Syncer");
        VERIFY_CONTAINS(warning("slurm-operator: cordoned"), "Slinky");
        VERIFY_CONTAINS(warning("[hardware_problem] xid"), "Soperator");
        VERIFY_CONTAINS(warning("Low socket*core*thread count"), "straight back");
        VERIFY_CONTAINS(warning("gres/gpu count reported lower than configured (7 < 8)"), "straight back");
        VERIFY_CONTAINS(warning("fan (sunk:verify-undrain)"), "skips that test");
        VERIFY_CONTAINS(warning("NHC: check_ib"), "health check");
        VERIFY_CONTAINS(warning("x", "inval"), "registration");
        VERIFY_CONTAINS(warning("Not responding", "down", "*"), "does not respond");
        for (const QString &reason :
             QStringList{"fan swap", "scheduler: k8s pod deletion timeout", "batch job complete failure"})
            QCOMPARE(warning(reason), "");
    }

    void killsNoJobsThatCouldNotBeListed()
    {
        const JobsOnNodes unknown = failure(ErrorKind::Unreachable, "No answer.");
        QCOMPARE(complaint(downPlan({{.name = "a"}}, unknown, "x", false)).trimmed(), "No answer.");
        VERIFY_CONTAINS(drainPlan({{.name = "a"}}, unknown, "x")->warnings.value(0), "could not be listed");
    }

    void groupsAndShadesNodes()
    {
        const auto nodes = std::make_shared<Snapshot<Node>>();
        nodes->add({.name = "gpu-10", .state = "idle", .features = "ib,h100", .gpusTotal = 8});
        nodes->add({.name = "gpu-9", .state = "mixed", .features = "ib", .gpusTotal = 8, .gpusUsed = 4});
        nodes->add({.name = "r1n1", .state = "drained", .gpusTotal = 8, .gpusUsed = 0});
        const auto layout = [&nodes](Grouping grouping) {
            QStringList words;
            for (const NodeGroup &group : groupNodes(nodes, grouping).groups) {
                words << group.title + u':';
                for (const Node *node : group.nodes)
                    words << node->name;
            }
            return words.join(u' ');
        };
        QCOMPARE(layout(Grouping::Name), "gpu: gpu-9 gpu-10 r1n: r1n1");
        QCOMPARE(layout(Grouping::Feature), "h100: gpu-10 ib: gpu-9 gpu-10 No feature: r1n1");

        const NodeShades allocation(Colouring::Allocation);
        QVERIFY(allocation.of(nodes->rows[0]) == Shade());
        VERIFY_CONTAINS(allocation.describe(nodes->rows[1]), "Allocated: 50%");
        QVERIFY(allocation.of(nodes->rows[2]) == Shade{Tone::Drained});
        const NodeShades load(Colouring::Utilisation,
                              {{.node = "gpu-9", .utilization = 0}, {.node = "gpu-10"}});
        QVERIFY(load.of(nodes->rows[0]) == Shade());
        QVERIFY(load.of(nodes->rows[1]) == load.legend().constFirst().first);
    }

    void findsTheMarkerHoweverOutputIsSplit()
    {
        const QByteArray stream = "Welcome MAR\nMARKERdata MARKER";
        for (qsizetype cut = 0; cut <= stream.size(); ++cut) {
            PreambleFilter filter("MARKER");
            const QByteArray first = filter.pass(stream.first(cut));
            QCOMPARE(first + filter.pass(stream.sliced(cut)), "data MARKER");
        }
    }

    void takesOnlyAPlainAddressForANode()
    {
        const auto addressOf = [](const QString &text) {
            return parseRows(listNodes(), {{{"NodeList", "a"}, {"StateLong", "idle"}, {"NodeAddr", text}}})
                ->rows.at(0)
                .address;
        };
        for (const QString &plain : QStringList{"10.0.0.1", "fd00::1", "a-ib.example"})
            QCOMPARE(addressOf(plain), plain);
        for (const QString &other : QStringList{"(null)", "a';id;'", "-x", "a b"})
            QCOMPARE(addressOf(other), "");
    }

    void readsOtherClustersRecordings()
    {
        if (capturesFolder().isEmpty())
            QSKIP("The recordings from other clusters are not here.");
        const auto allocation = findAllocation({.nodeList = "node[1433,1889-1890]"}, {})
                                    .parse(readFile(capturesFolder() + "/scontrol/job-multi-node.txt"));
        QCOMPARE(allocation->shares.size(), 3);
        QCOMPARE(allocation->shares[2].gpus, 8);

        const QString listing = asText(readFile(capturesFolder() + "/sinfo/gres-used-many-kinds.txt"));
        int withGpus = 0;
        for (const QString &line : listing.split(u'\n', Qt::SkipEmptyParts)) {
            const QStringList columns = line.simplified().split(u' ');
            const GpuGres used = parseGpuGres(columns.value(2));
            QVERIFY2(used.count == used.indices.size() && used.count <= parseGpuGres(columns.value(1)).count,
                     qPrintable(line));
            withGpus += used.count > 0 ? 1 : 0;
        }
        QVERIFY(withGpus > 10);
    }
};

QTEST_GUILESS_MAIN(SlurmParsingTest)
#include "slurm_parsing_test.moc"
