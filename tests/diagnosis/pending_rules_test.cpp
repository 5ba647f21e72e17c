#include "base/plan.h"
#include "diagnosis/live/explain.h"
#include "diagnosis/pending/reasons.h"
#include "diagnosis/summary.h"
#include "settings/profile.h"
#include "support/wait_scene.h"

using namespace gresdeck;
using namespace gresdeck::diagnosis;
using namespace gresdeck::testing;
using namespace gresdeck::testing::waits;

/// The rules for waits, on written examples in the forms of several releases.
class PendingRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    /// The file has the names in the sources of Slurm 20.11 to 25.11.
    void knowsEveryReason()
    {
        const QStringList reasons = QString::fromUtf8(readFile(sourcePath("tests/data/wait-reasons.txt")))
                                        .split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(reasons.size(), 221);
        for (const QString &reason : reasons) {
            const QString family = familyOfWait(reason).id;
            QVERIFY2(family != u"other", qPrintable(reason));
            const auto limit = limitNamedBy(reason);
            QVERIFY2(limit.has_value() == family.startsWith(u"limit-"), qPrintable(reason));
            QVERIFY2((limit && limit->isBudget()) == (family == u"limit-budget"), qPrintable(reason));
            QVERIFY2((limit && limit->isPerJob())
                         == (family == u"limit-per-job" || family == u"limit-minimum"),
                     qPrintable(reason));
            QCOMPARE(familyOfWait("Not" + reason).id, "other");
            const Finding finding = Scene().wait(reason).findings.value(0);
            QVERIFY2(finding.title.endsWith(u'.') && !finding.title.contains(u'%'),
                     qPrintable(finding.title));
            QVERIFY2(finding.severity == Severity::Info || !finding.fixes.isEmpty(), qPrintable(reason));
        }
    }

    void showsSlurmsOwnWordsForAnUnknownReason()
    {
        const Diagnosis diagnosis = Scene().wait("Moon is full,\n100%P");
        QCOMPARE(diagnosis.findings.value(0).title,
                 "The job waits because of what Slurm calls “Moon is full, 100%P”.");
        QVERIFY(diagnosis.readings.isEmpty());
    }

    void explainsAWait_data()
    {
        addColumns();
        const QString unavailable = "ReqNodeNotAvail, UnavailableNodes:n2";
        const QString reserved = "ReqNodeNotAvail, May be reserved for other job";
        const QString two = "job ReqTRES=cpu=16,node=2 | ";
        row("place", "Priority",
            "queue:3 3_[1-4] 90 Resources\n5 5 60 Priority\n6 6 80 Dependency\n7 7 60 Priority\n8 8 60 "
            "Priority\n",
            "queue:6 6 80 JobHeldUser\n7 7 50 Priority\n8 8 50 Priority\n", "priority",
            "5 jobs are ahead of it in big: its priority is 60, and the highest is 90");
        row("GPUs busy", "Resources", "n1 5 | n2 6", "n1 4 | n2 6", "resources",
            "4 GPUs on one node, and big now has room for 3 GPUs");
        row("nodes busy", "Resources", two + "n2 6", two + "n2 4", "resources",
            "4 GPUs on each of 2 nodes, and big now has room for 1 such node");
        row("all nodes busy", "Resources", two + "n1 6 | n2 6", two + "n1 4 | n2 4", "resources",
            "4 GPUs on each of 2 nodes, and big now has room for 2 GPUs on one node");
        row("named node busy", reserved, "job ReqNodeList=n2 | n2 6", "job ReqNodeList=n1 | n2 6",
            "resources", "n2 now has room for 2 GPUs");
        row("drained", unavailable, two + "n2 drained", "n2 drained", "nodes-out",
            "without n2, which is out of service (drained)");
        row("unknown, behind a symptom", "Priority", "n1 unknown | n2 down", "n1 mixed | n2 down",
            "nodes-out", "n[1-2] are out of service");
        row("nodes to choose from", unavailable, "job ReqNodeList=n2 | n2 drained",
            "job ReqNodeList=n[1-2] | n2 drained", "nodes-out", "without n2");
        row("never fits", "BadConstraints", "job MinCPUsNode=65", "job MinCPUsNode=64", "never-fits",
            "65 CPUs on one node");
        row("all of a node's memory", "BadConstraints", "job ReqTRES=mem=2T",
            "job ReqTRES=mem=2T | job MinMemoryNode=0", "never-fits", "asks for 2,048 GiB");
        row("excluded", "PartitionConfig", two + "job ExcNodeList=n1", "job ExcNodeList=n1", "never-fits",
            "2 nodes, and even when empty big has room for 1 node");
        row("hidden nodes", "BadConstraints", "job MinCPUsNode=65",
            "job MinCPUsNode=65 | partitions TotalNodes=3", "never-fits", "65 CPUs");
        row("GPU type", "BadConstraints", "job TresPerNode=gres:gpu:a100:4", "job TresPerNode=gpu:h100:4",
            "gpu-type", "type “a100”");
        row("feature", "Constraints", "job Features=ib&fast", "job Features=ib|fast", "feature", "“ib&fast”");
        row("maintenance", "ReqNodeNotAvail, Reserved for maintenance",
            reservation(90, "Nodes=n[1-2] Flags=MAINT"), reservation(90, "Nodes=n9 Flags=MAINT"),
            "maintenance", "2 h, and would not end before the maintenance “r”, which begins in 1 h 30 min");
        const QString maintenance = "ReqNodeNotAvail, Reserved for maintenance";
        const QString repair = reservation(-5, "Nodes=n2 Flags=MAINT").replace("Name=r", "Name=repair");
        row("maintenance, and not one node's repair", maintenance,
            repair + reservation(90, "Nodes=n[1-2] Flags=MAINT").section(u':', 1), repair, "maintenance",
            "before the maintenance “r”");
        row("busy beside a repair", maintenance, repair + " | n1 8 | n2 maint", repair + " | n2 maint",
            "resources", "room for 0 GPUs");
        row("reserved", reserved, reservation(-5, "Nodes=n[1-2]"), reservation(121, "Nodes=n[1-2]"),
            "nodes-reserved", "kept for the reservation “r” until");
        row("own reservation", "Reservation", "job Reservation=r | " + reservation(5, ""),
            "job Reservation=r | " + reservation(-5, ""), "reservation", "does not begin");
        row("closed", "PartitionInactive", "partitions State=INACTIVE", "partitions State=DRAIN",
            "partition-closed", "big is inactive");
        row("too long", "PartitionTimeLimit", "partitions MaxTime=01:59:00",
            "partitions MaxTime=01:59:00 | job TimeMin=01:00:00", "partition-time",
            "2 h; big allows 1 h 59 min");
        row("too small", "PartitionNodeLimit", "partitions MinNodes=2",
            "partitions MinNodes=2 | job NumNodes=1-2", "partition-size", "demands at least 2 nodes");
        row("memory of a node", "MaxMemPerLimit", "partitions MaxMemPerNode=32768",
            "partitions MaxMemPerNode=65536", "partition-size", "big allows 32 GiB");
        row("group", "uid 1001 not in group permitted to use this partition (big). groups allowed: vip",
            "partitions AllowGroups=vip", "partitions AllowGroups=vip,gpu", "group-not-allowed",
            "ada is in none");
        row("account", "AccountNotAllowed", "partitions DenyAccounts=lab", "partitions DenyAccounts=lab2",
            "account-not-allowed", "The partition big does not");
        row("QOS", "QOSNotAllowed", "partitions AllowQos=long", "partitions AllowQos=long,std",
            "qos-not-allowed", "The partition big does not");
        row("account gone", "InvalidAccount", "associations Account=new", "", "no-association",
            "no association with the account lab");
        row("QOS gone", "InvalidQOS", "open-qos:||long", "open-qos:big||std\n||long", "invalid-qos",
            "no QOS named “std”");
        row("dependency failed", "DependencyNeverSatisfied", "job Dependency=afternotok:3_*(failed)",
            "job Dependency=afterok:3(unfulfilled)", "dependency-never", "needs job 3 to fail");
        row("dependency", "Dependency", "job Dependency=afterok:3(unfulfilled),after:4+10(unfulfilled)", "",
            "dependency", "the jobs 3, 4");
        row("singleton", "Dependency", "job Dependency=singleton(unfulfilled)", "", "dependency",
            "no earlier job of ada");
        row("dependency stuck", "Dependency",
            "job Dependency=afterok:3(unfulfilled) | dependency-3:3 PENDING DependencyNeverSatisfied",
            "job Dependency=afterok:3(unfulfilled) | dependency-3:3 PENDING Priority", "dependency-stuck",
            "job 3, which cannot start either");
        const QString chain =
            "job Dependency=afterok:3(unfulfilled) | "
            "dependency-3:3 PENDING Dependency|afterok:2(unfulfilled) | dependency-2:2 PENDING ";
        row("stuck further back", "Dependency", chain + "JobHeldAdmin|(null)",
            chain + "Dependency|afterok:3(unfulfilled)", "dependency-stuck",
            "others that need job 2, which cannot start (JobHeldAdmin)");
        const QString isNew = "job Dependency=afterok:3(unfulfilled) | dependency-3:3 PENDING None|(null) | "
                              "dependency-again-3:3 PENDING ";
        row("stuck, once the scheduler has looked", "Dependency", isNew + "PartitionTimeLimit|(null)",
            isNew + "None|(null)", "dependency-stuck", "cannot start either (PartitionTimeLimit)");
        row("throttle", "JobArrayTaskLimit", "job ArrayTaskThrottle=1", "job ArrayTaskThrottle=0",
            "array-throttle", "at most 1 task at");
        row("requeued", "BeginTime", "job EligibleTime=1800000100 | job Restarts=1", "job Restarts=1",
            "begin-time", "was requeued");
        row("licence", "Licenses", "job Licenses=a,b@db:3 | licenses:LicenseName=b@db Total=4 Used=2 Free=2",
            "job Licenses=b:2 | licenses:LicenseName=b Total=4 Used=2 Free=2", "licenses",
            "3 of the licence b@db, which has 2 of 4 free");
        row("user by name", "QOSMaxGRESPerUser",
            qos("User Limits= bo(11001)={MaxTRESPU=gres/gpu=8(1)} ada(1001)={MaxJobsPU=N(1) "
                "MaxTRESPU=cpu=8(8),gres/gpu=8(6)}"),
            qos("User Limits= ada(1001)={MaxTRESPU=cpu=8(8),gres/gpu=N(6)}"), "limit-in-use",
            "each user 8 GPUs; with 6 GPUs used, the job asks for 4 GPUs more");
        row("account in a QOS", "MaxCpuRunMinsPerAccount",
            qos("Account Limits= lab={MaxTRESPA=cpu=N(1) MaxTRESRunMinsPA=cpu=1000(100)}"),
            qos("Account Limits= lab={MaxTRESPA=cpu=1(1) MaxTRESRunMinsPA=cpu=N(100)}"), "limit-in-use",
            "asks for 960 cpu-minutes more");
        row("per node", "QOSMaxGRESPerNode", qos("MaxTRESPN=gres/gpu=2"), qos("MaxTRESPJ=gres/gpu=2"),
            "limit-per-job", "2 GPUs on each node, and this one asks for 4");
        row("minimum", "QOSMinCpuNotSatisfied", qos("MinTRESPJ=cpu=16"), qos("MinTRESPJ=node=2"),
            "limit-minimum", "at least 16 CPUs");
        const QString account =
            "account-limits-0:ClusterName=c Account=lab UserName= ParentAccount=top(2) GrpWall=N(70.50)\n | "
            "account-limits-1:ClusterName=c Account=top UserName= GrpWall=";
        row("a parent's budget", "AssocGrpWallLimit", account + "600(590.25)", account + "N(590.25)",
            "limit-budget", "The account top allows all its jobs together 10 h; with 9 h 50 min used");
    }

    void explainsAWait()
    {
        QFETCH(QString, words);
        QFETCH(QString, match);
        QFETCH(QString, nearMiss);
        QFETCH(QString, id);
        QFETCH(QString, title);
        compare(sceneWith(match).wait(words), sceneWith(nearMiss).wait(words), "wait-" + id, title);
    }

    void needsOnlyOneOfSeveralPartitions()
    {
        Scene scene = sceneWith("partitions:PartitionName=big State=DOWN\nPartitionName=small State=UP");
        VERIFY_CONTAINS(scene.wait("PartitionDown").findings.value(0).title, "big is down");
        scene.job.partition = "big,small";
        for (const QString &reason :
             QStringList{"PartitionDown", "PartitionTimeLimit", "QOSMaxCpuPerJobLimit"}) {
            const Finding finding = scene.wait(reason).findings.value(0);
            QCOMPARE(finding.id, "wait-one-partition");
            QCOMPARE(finding.severity, Severity::Info);
            scene.job.reason = reason;
            QVERIFY(summarizeWaits({scene.job}).isEmpty());
        }
        QCOMPARE(scene.wait("DependencyNeverSatisfied").findings.value(0).severity, Severity::Error);

        scene.change(qos("MaxWallPJ=\nQOS=brief(2) MaxWallPJ=60"));
        const auto limitWith = [&scene](const QString &other) {
            scene.change("partitions:PartitionName=big State=UP QoS=brief\nPartitionName=small State=UP QoS="
                         + other);
            return scene.wait("QOSMaxWallDurationPerJobLimit").findings.value(0);
        };
        QVERIFY(limitWith("brief").severity == Severity::Error && limitWith("brief").plan);
        QVERIFY(limitWith("N/A").severity == Severity::Info && !limitWith("N/A").plan);

        scene.job.priority = 0;
        QCOMPARE(scene.wait("BadConstraints").findings.value(0).severity, Severity::Error);
    }

    void suggestsNoPartitionThatShutsTheJobOut()
    {
        const Scene scene =
            sceneWith("partitions:PartitionName=big State=DOWN\n"
                      "PartitionName=vip State=UP AllowAccounts=vip\n"
                      "PartitionName=long State=UP DenyQos=std\nPartitionName=small State=UP");
        QCOMPARE(scene.wait("PartitionDown").findings.value(0).fixes.value(1),
                 "Try another partition: small.");
    }

    void explainsAnArrayByItsMostTellingRow()
    {
        std::vector<slurm::Job> rows{{.id = "7_1", .state = "RUNNING"}};
        QVERIFY(!mostTellingWait(rows));
        rows.push_back({.id = "7_2", .state = "PENDING", .reason = "BeginTime"});
        rows.push_back({.id = "7_[4-9%3]", .state = "PENDING", .reason = "JobArrayTaskLimit", .tasks = 6});
        const Diagnosis diagnosis = Scene{.job = *mostTellingWait(rows)}.wait("JobArrayTaskLimit");
        VERIFY_CONTAINS(diagnosis.findings.value(0).title, "at most 3 tasks");
        QVERIFY(diagnosis.readings.isEmpty());
        rows.push_back({.id = "7_3", .state = "PENDING", .reason = "JobHeldAdmin"});
        QCOMPARE(mostTellingWait(rows)->id, "7_3");
    }

    void explainsAFoldedArray()
    {
        ScriptedUser user;
        const auto cluster = makeCluster({.name = "demo", .isDemo = true}, user);
        cluster->watch();
        cluster->open();
        const JobList &history = cluster->jobList();
        EVENTUALLY(history.find("4200") && history.find("4120"));
        const auto causeOf = [&](const QString &id) {
            const auto diagnosis = await<Diagnosis>([&](QObject *context, const Explained &done) {
                explainJob(*cluster, *history.find(id), context, done);
            });
            return diagnosis.value_or(Diagnosis()).findings.value(0).id;
        };
        QVERIFY(history.find("4200")->isFolded() && history.find("4200")->isRunning());
        QCOMPARE(causeOf("4200"), "wait-array-throttle");
        QCOMPARE(causeOf("4120"), "end-python");
    }

    void countsScatteredNodesThatAreOut()
    {
        Scene scene = sceneWith("job ReqTRES=node=3");
        for (int number = 100; number < 200; number += 2) {
            scene.nodes.push_back(Scene::node(QString("n%1").arg(number)));
            scene.nodes.back().state = "down";
        }
        VERIFY_CONTAINS(scene.wait("Resources").findings.value(0).title, "while 50 nodes are out of service");
    }

    void takesNoUnknownAmountForTooLittle()
    {
        Scene scene = sceneWith("n1 8");
        scene.nodes[1].gpusTotal.reset();
        QCOMPARE(scene.wait("Resources").findings.value(0).title,
                 "The job waits because too little of big is free.");
    }

    void tellsAnExclusiveJobFromAnOrdinaryOne_data()
    {
        QTest::addColumn<QString>("record");
        QTest::addColumn<QString>("asked");
        QTest::newRow("ordinary") << "job OverSubscribe=OK"
                                  << "4 GPUs on one node";
        QTest::newRow("exclusive") << "job OverSubscribe=NO"
                                   << "1 node to itself";
        QTest::newRow("ordinary, 26.05") << "job OverSubscribe=NO | job Exclusive=NO"
                                         << "4 GPUs on one node";
        QTest::newRow("exclusive, 26.05") << "job OverSubscribe=NO | job Exclusive=NODE"
                                          << "1 node to itself";
    }

    void tellsAnExclusiveJobFromAnOrdinaryOne()
    {
        QFETCH(QString, record);
        QFETCH(QString, asked);
        Scene scene = sceneWith("n1 6 | n2 6 | " + record);
        for (slurm::Node &node : scene.nodes)
            node.cpusUsed = 1;
        VERIFY_CONTAINS(scene.wait("Resources").findings.value(0).title, "asks for " + asked);
    }

    void takesNoJobWithShardsForOneThatNeedsAWholeGpu()
    {
        Scene scene = sceneWith("n1 8 | n2 8 | job ReqTRES=cpu=8,node=1");
        scene.outputs["job"].replace("gres/gpu:4", "gres/shard:2");
        scene.job.gpus = 1;
        scene.job.sharesGpus = true;
        scene.nodes[0].gpuParts = {"shard", 32, 2};
        VERIFY_CONTAINS(scene.wait("Resources").findings.value(0).title, "The job waits because");
        scene.nodes[0].gpuParts.free = 1;
        VERIFY_CONTAINS(scene.wait("Resources").findings.value(0).title, "now has room for 1 shard");
    }

    void givesTheEstimateAsTheLatestStart()
    {
        Scene scene;
        scene.job.startsAt = now.addSecs(3600);
        VERIFY_CONTAINS(scene.wait("Priority").findings.value(0).explanation, "at the latest. Backfill");
        QCOMPARE(scene.wait("BeginTime").findings.value(0).explanation, "");
        scene.job.startsAt = now.addSecs(-5);
        QCOMPARE(scene.wait("Priority").findings.value(0).explanation, "");
    }

    void offersOnlyWhatTheUserMayDo()
    {
        Scene scene = sceneWith("partitions State=DOWN");
        scene.job.priority = 0;
        const auto release = scene.wait("JobHeldUser").findings.value(0).plan;
        QVERIFY(release);
        QCOMPARE(release->command.text(), "scontrol release 7");
        QVERIFY(scene.wait("launch failed requeued held").findings.value(0).plan);
        for (const QString &reason : QStringList{"JobHeldAdmin", "PartitionDown"}) {
            const Finding finding = scene.wait(reason).findings.value(0);
            QVERIFY(!finding.plan && !finding.request.isEmpty());
        }
        scene.change("partitions MaxTime=01:00:00");
        for (const QString &reason : QStringList{"JobHeldUser", "PartitionTimeLimit",
                                                 "DependencyNeverSatisfied", "ReservationDeleted"}) {
            scene.job.user = "ada";
            QVERIFY2(scene.wait(reason).findings.value(0).plan, qPrintable(reason));
            scene.job.user = "bo";
            QVERIFY2(!scene.wait(reason).findings.value(0).plan, qPrintable(reason));
        }
    }

    void readsOnlyWhatTheReasonNeeds()
    {
        QCOMPARE(Scene().wait("JobHeldUser").readings.keys(), QStringList());
        QCOMPARE(Scene().wait("PartitionDown").readings.keys(), QStringList{"partitions"});
        QCOMPARE(Scene().wait("Resources").readings.keys(), (QStringList{"job", "partitions"}));
        QVERIFY(Scene().wait("Priority").readings.contains("queue"));
        QVERIFY(!sceneWith("n1 down | n2 down").wait("Priority").readings.contains("queue"));
    }

    void summarizesOneCauseForManyJobs()
    {
        const auto job = [](const QString &id, const QString &reason, const QString &partition = "big") {
            return slurm::Job{.id = id,
                              .partition = partition,
                              .state = "PENDING",
                              .reason = reason,
                              .tasks = slurm::countTasks(id)};
        };
        const auto findings =
            summarizeWaits({job("1", "PartitionDown"), job("2_[1-3]", "PartitionInactive"),
                            job("3", "PartitionDown", "small"), job("4", "Priority"),
                            job("5", "QOSMaxGRESPerUser"), job("6", "DependencyNeverSatisfied")});
        QCOMPARE(findings.size(), 3);
        QCOMPARE(findings[0].title, "1 job cannot start because a dependency can never be met.");
        QCOMPARE(findings[1].title, "4 jobs cannot start because the partition big starts no jobs.");
        QCOMPARE(findings[1].jobs, (QStringList{"1", "2_[1-3]"}));

        QCOMPARE(briefOfWait(job("1", "QOSMaxCpuPerUserLimit")), "At a limit: CPUs");
        QCOMPARE(briefOfWait(job("1", "Something new")), "Something new");
        QCOMPARE(briefOfWait({.state = "RUNNING", .reason = "Prolog"}), "");
    }
};

QTEST_GUILESS_MAIN(PendingRulesTest)
#include "pending_rules_test.moc"
