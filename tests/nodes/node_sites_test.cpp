#include "cluster/slow_feeds.h"
#include "settings/profile.h"
#include "support/cli.h"

using namespace gresdeck;
using namespace gresdeck::testing;

namespace {

/// Parses what the query's command prints on the login node.
template <typename T>
T answerTo(const slurm::Query<T> &query)
{
    return query.parse(lab::run("alice", query.command.text() + " 2>/dev/null; echo .").chopped(1).toUtf8())
        .value();
}

slurm::Node nodeNamed(const QString &name)
{
    return *answerTo(slurm::listNodes({}, answerTo(slurm::probeSite()).version)).find(name);
}

QString printed(const Reply &reply)
{
    return QString::fromUtf8(reply.output + reply.errors).simplified();
}

/// What `explain` says of a job with these options, once Slurm has given it a reason.
QString explainWait(const QString &options)
{
    const QString id = lab::submit(options, "sleep 600", lab::Wait::No);
    lab::run("alice", QString("while squeue -hj %1 -t PD -o %r | grep -qx None; do sleep 0.1; done").arg(id));
    const QString words = printed(alice({"explain", id}));
    lab::run("alice", "scancel " + id);
    return words;
}

QString reasons()
{
    return lab::run("alice", "sinfo -hN -p h100 -o %E | paste -sd,");
}

} // namespace

/// Nodes, waits and checks on clusters that are set up as real sites have them. The set-ups add up, so the
/// order of the functions matters.
class NodeSitesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void cleanup()
    {
        lab::run("root", "scancel -u alice; scontrol delete ReservationName=r\n"
                         "while squeue -h | grep -q .; do sleep 0.1; done");
    }

    void keepsTheReasonOfANodeThatIsOutAlready()
    {
        lab::run("root", "scontrol update NodeName=gpu-02 State=DRAIN Reason='PSU dead'");
        const QStringList drain{"drain", "gpu-[01-03]", "--reason", "firmware", "--yes"};
        QCOMPARE(admin(drain).status, 0);
        QCOMPARE(reasons(), "firmware,PSU dead,firmware");
        VERIFY_CONTAINS(printed(admin({"drain", "gpu-02", "--reason", "firmware", "--yes"})),
                        "Out of service already: gpu-02: taken out for “PSU dead”.");

        const Reply undecided = admin({"resume", "gpu-[01-03]", "--yes"});
        QCOMPARE(undecided.status, 1);
        VERIFY_CONTAINS(undecided.errors, "gpu-02: taken out for “PSU dead”");
        QCOMPARE(reasons(), "firmware,PSU dead,firmware");

        const QString words = printed(admin({"resume", "gpu-[01-03]", "--reason", "firmware", "--yes"}));
        VERIFY_CONTAINS(words, "gpu-[01,03]: taken out for “firmware”");
        VERIFY_CONTAINS(words, "gpu-02: taken out for “PSU dead”");
        QCOMPARE(reasons(), "none,PSU dead,none");

        QCOMPARE(admin(drain + QStringList{"--all"}).status, 0);
        QCOMPARE(reasons(), "firmware,firmware,firmware");
        lab::run("root", "scontrol update NodeName=gpu-02 State=DRAIN Reason='PSU dead'");
        QCOMPARE(admin({"resume", "gpu-[01-03]", "--all", "--yes"}).status, 0);
        QCOMPARE(reasons(), "none,none,none");
    }

    void raisesNoAlarmOverANodeThatWasJustResumed()
    {
        lab::reset();
        const QString drain = "scontrol update NodeName=gpu-01 State=DRAIN Reason=fan";
        lab::run("root", drain);
        VERIFY_CONTAINS(printed(admin({"resume", "gpu-01", "--yes"})), "Slurm now reports gpu-01: idle.");

        // Somebody else resumes it, and a poll comes at the worst moment.
        lab::run("root", drain);
        const auto before = std::make_shared<const Snapshot<slurm::Node>>(answerTo(slurm::listNodes()));
        lab::run("root", "scontrol update NodeName=gpu-01 State=RESUME");
        lab::intercept("sinfo", R"(/usr/bin/sinfo "$@" | sed -E 's/idle\*?/idle*/'; exit)");
        const auto first = std::make_shared<const Snapshot<slurm::Node>>(answerTo(slurm::watchNodes(before)));
        const Snapshot<slurm::Node> second = answerTo(slurm::watchNodes(first));
        lab::reset();
        QVERIFY(first->find("gpu-01")->takesJobs());
        QVERIFY(!first->find("gpu-02")->takesJobs());
        QVERIFY(!second.find("gpu-01")->takesJobs());
    }

    void followsAPartitionThatClosesAndVanishes()
    {
        lab::run("root", "scontrol create PartitionName=spare Nodes=gpu-03");
        ScriptedUser user;
        const auto cluster = makeCluster({.name = "lab", .ssh = lab::target()}, user);
        SlowFeeds feeds(*cluster);
        cluster->watch();
        cluster->open();
        const auto spare = [&feeds] { return feeds.partitions().find("spare"); };
        EVENTUALLY(spare() && cluster->nodes().snapshot());

        lab::run("root", "scontrol update PartitionName=spare State=DOWN");
        cluster->nodes().refresh(); // As the next poll does.
        EVENTUALLY(spare()->state == u"DOWN");
        lab::run("root", "scontrol delete PartitionName=spare");
        cluster->nodes().refresh();
        EVENTUALLY(!spare());
    }

    void saysWhatAJobLacksAndWhoHasIt()
    {
        const QString wide = lab::submit("-N3 --gres=gpu:2 -t 240");
        const QString withoutGpus = lab::submit("-w gpu-01 -t 60");
        const QString ordinary = explainWait("--gres=gpu:7");
        VERIFY_CONTAINS(ordinary,
                        "asks for 7 GPUs on one node, and h100 now has room for 6 GPUs on one node.");
        VERIFY_CONTAINS(ordinary, "in the way: job " + wide + " of alice.");
        VERIFY_CONTAINS(explainWait("-N2 --gres=gpu:8"), "asks for 8 GPUs on each of 2 nodes");
        VERIFY_CONTAINS(explainWait("--exclusive"), "asks for 1 node to itself");
        const QString memory = explainWait("--mem=0");
        VERIFY_CONTAINS(memory, "asks for all the memory on one node");
        VERIFY_CONTAINS(memory,
                        QString("in the way: job %1 of alice, job %2 of alice.").arg(withoutGpus, wide));

        const QString small = lab::submit("--gres=gpu:8 -t 5", "true", lab::Wait::No);
        lab::run("alice", QString("while squeue -hj %1 -o %S | grep -q N/A; do sleep 0.2; done").arg(small));
        VERIFY_CONTAINS(printed(alice({"explain", small})), "at the latest. Backfill");
    }

    void knowsThatAListedAccountCoversThoseBelowIt()
    {
        lab::setUp("sub-accounts");
        const bool covers = lab::isAtLeast(23, 2);
        const QString open = covers ? QString("science") : QString("others");
        const QString closed = covers ? QString("others") : QString("science");
        const QString words = explainWait("-A vision -p " + closed);
        VERIFY_CONTAINS(words, QString("The partition %1 does not let in the account vision.").arg(closed));
        VERIFY_CONTAINS(words, QString("Try another partition: h100, debug, %1.").arg(open));
        VERIFY_CONTAINS(explainWait("-A vision -t 3-0"),
                        QString("Try another partition: debug, %1.").arg(open));
        VERIFY_CONTAINS(explainWait("-A vision -t 8-0 -p " + open), QString("; %1 allows 168 h").arg(open));
    }

    void countsAGpuThatJobsShareAsInUse()
    {
        lab::setUp("shards");
        // Slurm 20.11 has only MPS, which uses one GPU of a node.
        const bool hasShards = lab::isAtLeast(22, 5);
        lab::submit("-w gpu-01 --gres=gpu:2");
        const QString part = hasShards ? QString("--gres=shard:4") : QString("--gres=mps:10");
        for (int count = 0; count < 6; ++count)
            lab::submit("-w gpu-01 " + part);
        lab::submit("-w gpu-03 --gres=mps:50");
        const auto nodes = listing(alice({"nodes", "--json"}), {"name"});
        QCOMPARE(nodes["gpu-01"]["gpus_used"], hasShards ? 8 : 3);
        QCOMPARE(nodes["gpu-02"]["gpus_used"], 0);
        QCOMPARE(nodes["gpu-03"]["gpus_used"], 1);
        QCOMPARE(nodeNamed("gpu-01").gpusFree(), hasShards ? 0 : 5);

        const QString plain = explainWait("-w gpu-01 --gres=gpu:6");
        VERIFY_CONTAINS(plain, QString("gpu-01 now has room for %1 GPUs").arg(hasShards ? 0 : 5));
        VERIFY_CONTAINS(plain, "7 running job");
        // Older releases do not say how many parts are in use.
        const QString shared =
            explainWait(hasShards ? QString("-w gpu-01 --gres=shard:2") : QString("-w gpu-01 --gres=mps:90"));
        VERIFY_CONTAINS(shared, lab::isAtLeast(24, 11) ? QString("gpu-01 now has room for 0 shard")
                                                       : QString("The job waits because"));
    }

    void checksAClusterThatHasNoMunge()
    {
        if (!lab::isAtLeast(23, 11)) {
            QCOMPARE(lab::run("root", "find /usr/lib -name auth_slurm.so"), "");
            return;
        }
        lab::setUp("auth-slurm");
        const QString well = printed(alice({"doctor"}));
        VERIFY_CONTAINS(well, "The clocks of login and the controller are close enough.");
        QVERIFY2(!well.contains(u"munge"), qPrintable(well));

        // Here the daemons do sackd's work, through sockets of their own.
        const QString rename = "for folder in /run/slurm{,ctld,dbd}; do mv $folder/%1 $folder/%2; done";
        lab::run("root", rename.arg(u"sack.socket", u"hidden"));
        const QString listed = printed(alice({"nodes"}));
        const QString checked = printed(alice({"doctor"}));
        lab::run("root", rename.arg(u"hidden", u"sack.socket"));
        VERIFY_CONTAINS(listed, "its sackd service does not answer");
        VERIFY_CONTAINS(checked, "sackd does not answer on login");
        QVERIFY2(!(listed + checked).contains(u"munge"), qPrintable(listed + checked));

        lab::run("root",
                 "mv /etc/slurm/slurm.key /run; head -c 1024 /dev/urandom | install -m 600 /dev/stdin "
                 "/etc/slurm/slurm.key\nrm /run/slurm{,ctld,dbd}/sack.socket\n"
                 "setsid -f sackd -D >/dev/null 2>&1 </dev/null\n"
                 "until [ -S /run/slurm/sack.socket ]; do sleep 0.1; done");
        const QString refused = printed(alice({"doctor"}));
        lab::run("root", "pkill -x sackd; mv /run/slurm.key /etc/slurm; /run/restart-slurm");
        VERIFY_CONTAINS(refused, "most likely because their copies of slurm.key differ");
        QVERIFY2(!refused.contains(u"munge"), qPrintable(refused));
    }

    void countsNoGpuInAReservationAsFree()
    {
        lab::configure(
            "SuspendProgram=/bin/true\nResumeProgram=/bin/true\nSuspendTime=3600\nSuspendTimeout=1");
        lab::run("root", "scontrol update NodeName=gpu-03 State=POWER_DOWN\n"
                         "until sinfo -hn gpu-03 -o %T | grep -q '~'; do sleep 0.2; done");
        QCOMPARE(nodeNamed("gpu-03").gpusFree(), 8);
        lab::run("root",
                 "scontrol create reservation ReservationName=r StartTime=now Duration=60 Users=alice "
                 "Nodes=gpu-[02-03]\nuntil sinfo -hn gpu-02 -o %T | grep -q reserved; do sleep 0.2; done");
        lab::submit("--reservation=r -t 5 -w gpu-02 --gres=gpu:1");

        const auto listed = listing(alice({"nodes", "--json"}), {"name"});
        QCOMPARE(listed["gpu-03"]["state"], "reserved");
        QCOMPARE(listed["gpu-02"]["gpus_free"], 0);
        QCOMPARE(nodeNamed("gpu-03").stateText(), "Reserved, powered off");
        QCOMPARE(nodeNamed("gpu-03").gpusFree(), 0);
        QCOMPARE(nodeNamed("gpu-02").stateText(), "Mixed, reserved");
        QCOMPARE(nodeNamed("gpu-02").gpusFree(), 0);
        QCOMPARE(nodeNamed("gpu-01").gpusFree(), 8);
    }
};

QTEST_GUILESS_MAIN(NodeSitesTest)
#include "node_sites_test.moc"
