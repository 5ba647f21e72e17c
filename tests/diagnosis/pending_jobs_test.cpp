#include "batch/sbatch.h"
#include "cluster/action_runner.h"
#include "cluster/probe_runner.h"
#include "diagnosis/live/explain.h"
#include "diagnosis/summary.h"
#include "settings/profile.h"
#include "slurm/arrays.h"
#include "slurm/errors.h"
#include "support/lab.h"

using namespace gresdeck;
using namespace gresdeck::testing;

namespace {

/// Its lines are root's. In them, "hold OPTIONS" has bob take something, and $J is alice's job.
struct Fault {
    QString before;
    QString options;
    QString after;
    QString reason; ///< Slurm's, which the test waits for.
    QString id;
    Severity severity = Severity::Error;
    QString title;
    QString cure; ///< Without one, the finding's plan.
    QString asker = "alice";
    QString outcome = "RUNNING";
};

struct Refusal {
    QString before;
    QString options;
    QString id;
    QString title;
    QString advice;  ///< Part of what the finding explains, advises or asks for.
    QString cure;    ///< Root's line…
    QString instead; ///< …or other options.
};

const QString preparation = R"(
add() { sacctmgr -Qi add qos "$@"; sacctmgr -Qi modify user alice set qos+=$1; }
add few MaxTRESPerUser=gres/gpu=4; add brief MaxWall=60; add slim MaxTRESPerJob=cpu=8,mem=20G
add single MaxJobsPerUser=1; add gpus MinTRESPerJob=gres/gpu=1; add budget GrpTRESMins=gres/gpu=0
add strict MaxWall=60 Flags=DenyOnLimit; add lent; sacctmgr -Qi add qos closed MaxTRESPerJob=cpu=2
sacctmgr -Qi add account division GrpTRES=gres/gpu=6; sacctmgr -Qi add account team parent=division
sacctmgr -Qi add account narrow; sacctmgr -Qi add user alice account=narrow partition=debug
sacctmgr -Qi add user alice,bob account=team
printf '#!/bin/sh\n! test -e /run/bad-prolog\n' | install /dev/stdin /run/prolog
printf 'Prolog=/run/prolog\nLicenses=solver:2\n' >>/etc/slurm/slurm.conf; scontrol reconfigure)";

const QString tidy = R"(
scancel -u alice; scancel -u bob; while squeue -h | grep -q .; do sleep 0.1; done
scontrol update PartitionName=debug State=UP AllowAccounts=ALL AllowQos=ALL AllowGroups=ALL
scontrol update PartitionName=h100 MaxNodes=UNLIMITED
scontrol delete ReservationName=r; scontrol update NodeName=gpu-[01-03] State=RESUME)";

void asRoot(const QString &line, const QString &job = {})
{
    const QString helpers = R"(cd /tmp
as() { runuser -u $1 -- sbatch --parsable -o /dev/null --wrap 'sleep 600' "${@:2}"; }
runs() { until squeue -h -j $1 -t R | grep -q .; do sleep 0.1; done; }
hold() { runs $(as bob "$@"); }
)";
    if (!line.isEmpty())
        lab::run("root", helpers + "J=" + job + u'\n' + line);
}

template <typename Start>
Diagnosis awaitDiagnosis(Cluster &cluster, Start start)
{
    cluster.probes().forget();
    return await<Diagnosis>(start).value_or(Diagnosis());
}

} // namespace

/// Jobs that real Slurm keeps waiting or turns down, each for a cause that the test sets and then removes.
class PendingJobsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        isolate();
        asRoot(preparation);
        for (const QString &user : QStringList{"alice", "opal", "zoe"}) {
            const auto &cluster = m_clusters[user] =
                makeCluster({.name = "lab", .ssh = lab::target(user)}, m_user);
            cluster->open();
            EVENTUALLY(cluster->state() == Cluster::State::Ready);
        }
    }

    void cleanup() { asRoot(tidy); }

    void namesWhyAJobWaits_data()
    {
        using enum Severity;
        QTest::addColumn<Fault>("fault");
        const auto row = [](const char *name, const Fault &fault) { QTest::newRow(name) << fault; };
        const QString freeAll = "scancel -u bob";
        const QString debug = "scontrol update PartitionName=debug ";
        const QString reserve =
            "scontrol create reservation ReservationName=r StartTime=now+1hour Duration=60 ";
        const QString drain = "scontrol update NodeName=gpu-02 State=DRAIN Reason='fan broken'";
        const QString resume = "scontrol update NodeName=gpu-02 State=RESUME";
        const QString release = "; scontrol release $J";

        row("GPUs busy",
            {"hold -N3 --gres=gpu:6", "--gres=gpu:4", "", "Resources", "resources", Info,
             "asks for 4 GPUs on one node, and h100 now has room for 2 GPUs on one node", freeAll});
        row("others ahead",
            {"hold -N3 --gres=gpu:8; as bob --gres=gpu:8; as bob --gres=gpu:8; as bob -b now+1hour",
             "--gres=gpu:1", "", "Priority", "priority", Info, "2 jobs are ahead of it in h100", freeAll});
        row("too long", {"", "-t 3-0", "", "PartitionTimeLimit", "partition-time", Error,
                         "asks for 72 h; h100 allows 48 h"});
        row("too many nodes for a job",
            {"scontrol update PartitionName=h100 MaxNodes=2", "-N3", "", "PartitionNodeLimit",
             "partition-size", Error, "asks for 3 nodes; h100 allows one job 2 nodes",
             "scontrol update JobId=$J NumNodes=2-2"});
        // Slurm 24.11 accepts these two only on hold.
        row("more nodes than there are", {"", "-H -N5", "true" + release, "PartitionNodeLimit", "never-fits",
                                          Error, "5 nodes, and even when empty h100 has room for 3 nodes",
                                          "scontrol update JobId=$J NumNodes=3-3"});
        row("more CPUs than there are",
            {"", "-H -n1000", "true" + release, "PartitionConfig|BadConstraints", "never-fits", Error,
             "1000 CPUs, and even when empty h100 has room for 192 CPUs", "scancel $J", "alice",
             "CANCELLED"});
        row("feature gone",
            {"", "-H -C ib",
             "scontrol update NodeName=gpu-[01-03] AvailableFeatures=h100 ActiveFeatures=h100" + release,
             "BadConstraints", "feature", Error, "No node of h100 meets the constraint “ib”",
             "scontrol update NodeName=gpu-[01-03] AvailableFeatures=h100,ib ActiveFeatures=h100,ib"
                 + release});
        row("partition down", {debug + "State=DOWN", "-p debug", "", "PartitionDown", "partition-closed",
                               Warning, "debug is down", "", "opal"});
        row("account shut out",
            {debug + "AllowAccounts=team", "-p debug", "", "account not permitted|PartitionConfig",
             "account-not-allowed", Error, "debug does not let in the account research",
             debug + "AllowAccounts=team,research"});
        row("QOS shut out", {debug + "AllowQos=few", "-p debug", "", "QOS not permitted", "qos-not-allowed",
                             Error, "debug does not let in the QOS normal", debug + "AllowQos=few,normal"});
        row("named node drained", {drain, "-w gpu-02", "", "ReqNodeNotAvail", "nodes-out", Warning,
                                   "without gpu-02, which is out of service (drained: fan broken)", resume});
        row("too few nodes left", {"scontrol update NodeName=gpu-[02-03] State=DRAIN Reason=cables", "-N2",
                                   "", "Nodes required|ReqNode|Resources", "nodes-out", Warning,
                                   "while gpu-[02-03] are out of service", resume});
        row("maintenance",
            {reserve + "Flags=MAINT Nodes=ALL Users=root", "-t 120", "", "maintenance", "maintenance", Info,
             "asks for 2 h, and would not end before the maintenance “r”"});
        row("another's reservation",
            {reserve + "Nodes=gpu-01 Users=bob", "-t 120 -w gpu-01", "", "May be reserved", "nodes-reserved",
             Info, "would not end before the reservation “r”"});
        row("own reservation",
            {reserve + "Nodes=gpu-01 Users=alice", "-t 5 --reservation=r", "", "Reservation", "reservation",
             Info, "“r” does not begin until", "scontrol update ReservationName=r StartTime=now"});
        row("held", {"", "-H", "", "JobHeldUser", "held", Info, "hold that the owner can release"});
        row("held by an administrator", {"", "-H", "scontrol hold $J", "JobHeldAdmin", "held-by-admin",
                                         Warning, "only an operator", "", "opal"});
        row("failed prolog",
            {"touch /run/bad-prolog", "-p debug",
             "until squeue -h -j $J | grep -q held; do sleep 0.1; done; rm /run/bad-prolog", "requeued held",
             "launch-failed", Warning, "a launch failed",
             // gpu-01 may go on completing the failed launch, or refuse so early a second one.
             "scontrol update NodeName=gpu-01 State=DOWN Reason=prolog; scontrol update JobId=$J "
             "Partition=h100; "
             "sleep 2; scontrol update JobId=$J StartTime=now"
                 + release});
        row("begins later", {"", "-b now+1hour", "", "BeginTime", "begin-time", Info,
                             "told not to start before", "scontrol update JobId=$J StartTime=now"});
        row("dependency", {"hold", "-d afterany:$(squeue -h -o %A)", "", "Dependency", "dependency", Info,
                           "waits for job ", freeAll});
        row("dependency failed",
            {"hold", "-d afterok:$(squeue -h -o %A)", freeAll, "NeverSatisfied", "dependency-never", Error,
             "to succeed, which it did not", "", "alice", "CANCELLED"});
        row("dependency stuck", {"as bob -t 3-0", "-d afterany:$(squeue -h -o %A)", "", "Dependency",
                                 "dependency-stuck", Warning, "cannot start either (Partition", freeAll});
        row("licence", {"hold -L solver", "-L solver:2", "", "Licenses", "licenses", Info,
                        "2 of the licence solver, which has 1 of 2 free", freeAll});
        row("GPUs of a user",
            {"runs $(as alice -q few -J first --gres=gpu:3)", "-q few --gres=gpu:2", "", "QOSMaxGRESPerUser",
             "limit-in-use", Info,
             "The QOS few allows each user 4 GPUs; with 3 GPUs used, the job asks for 2 GPUs more",
             "scancel -n first"});
        row("more than a user ever gets",
            {"", "-q few --gres=gpu:6", "", "QOSMaxGRESPerUser", "limit-in-use", Error,
             "allows each user 4 GPUs, and the job asks for 6 GPUs", "scontrol update JobId=$J QOS=normal"});
        row("jobs of a user",
            {"runs $(as alice -q single -J first)", "-q single", "", "QOSMaxJobsPerUserLimit", "limit-in-use",
             Info, "allows each user 1 job running, and the count is at 1", "scancel -n first"});
        row("time of a QOS", {"", "-q brief -t 90", "", "QOSMaxWall", "limit-per-job", Error,
                              "The QOS brief allows a job 1 h, and this one asks for 1 h 30 min"});
        row("a partition's QOS",
            {debug + "QoS=closed", "-p debug -q slim -c4", "", "QOSMaxCpuPerJob", "limit-per-job", Error,
             "The QOS closed allows a job 2 CPUs, and this one asks for 4 CPUs", debug + "QoS="});
        row("minimum", {"", "-q gpus", "", "QOSMinGRES", "limit-minimum", Error,
                        "demands at least 1 GPU of a job, and this one asks for 0 GPUs",
                        "scontrol update JobId=$J QOS=normal"});
        row("budget",
            {"", "-q budget --gres=gpu:2 -t 10", "", "QOSGrpGRESMinutes", "limit-budget", Warning,
             "0 GPU-minutes, and the job asks for 20 GPU-minutes", "scontrol update JobId=$J QOS=normal"});
        row("GPUs of a parent account",
            {"hold -A team --gres=gpu:5", "-A team --gres=gpu:2", "", "AssocGrpGRES", "limit-in-use", Info,
             "The account division allows all its jobs together 6 GPUs; with 5 GPUs used", freeAll});
    }

    void namesWhyAJobWaits()
    {
        QFETCH(Fault, fault);
        asRoot(fault.before);
        const QString id = lab::submit(fault.options, "sleep 600", lab::Wait::No);
        asRoot(fault.after, id);
        const slurm::Job job = awaitReason(id, fault.reason);
        VERIFY_CONTAINS(job.reason, QRegularExpression(fault.reason));

        const Diagnosis diagnosis = explain(job, fault.asker);
        QCOMPARE(diagnosis.findings.size(), 1);
        const Finding &finding = diagnosis.findings.first();
        VERIFY_CONTAINS(finding.title, fault.title);
        QCOMPARE(finding.id, "wait-" + fault.id);
        QCOMPARE(finding.severity, fault.severity);
        QCOMPARE(diagnosis.notChecked.value(0).why, "");
        if (fault.severity == Severity::Info)
            QVERIFY(diagnosis::summarizeWaits({job}).isEmpty());

        asRoot(fault.cure, id);
        if (fault.cure.isEmpty()) {
            QVERIFY(finding.plan);
            const auto outcome = await<QByteArray>([&](QObject *context, const Handler<QByteArray> &done) {
                ActionRunner::start(*m_clusters[fault.asker], *finding.plan, context, done);
            });
            VERIFY_OK(outcome);
        }
        EVENTUALLY(lab::run("alice", "sleep 0.1; squeue -h -t all -o %T -j " + id) == fault.outcome);
    }

    void explainsAnArrayByItsWaitingTasks()
    {
        const QString id = lab::submit("-a 1-4%2", "sleep 600", lab::Wait::No);
        awaitReason(id, "JobArrayTaskLimit");
        Snapshot<slurm::Job> tasks;
        for (const slurm::Job &row : rowsOf(id))
            tasks.add(row);
        const Finding finding = explain(slurm::foldArrays(tasks, "alice").rows.at(0)).findings.value(0);
        VERIFY_CONTAINS(finding.title, "at most 2 tasks at a time");

        lab::run("alice", finding.fixes.value(0).section(": ", 1));
        EVENTUALLY(lab::run("alice", "sleep 0.1; squeue -h -t R | wc -l") == u"4");
    }

    void saysWhatItCouldNotRead()
    {
        const slurm::Job job =
            awaitReason(lab::submit("-t 3-0", "true", lab::Wait::No), "PartitionTimeLimit");
        lab::intercept("scontrol", "echo 'not for users' >&2; exit 1");
        const Diagnosis diagnosis = explain(job);
        asRoot("rm /usr/local/bin/scontrol");
        QCOMPARE(diagnosis.findings.value(0).title,
                 "The job waits because the time limit is longer than h100 allows.");
        QCOMPARE(diagnosis.notChecked.size(), 2);
        QCOMPARE(diagnosis.notChecked.first().why, "not for users");
    }

    void namesWhyAJobIsRejected_data()
    {
        QTest::addColumn<Refusal>("refusal");
        const auto row = [](const char *name, const Refusal &refusal) { QTest::newRow(name) << refusal; };
        const QString debug = "scontrol update PartitionName=debug ";
        row("no association", {"sacctmgr -Qi delete user zoe", "", "no-association", "zoe has no association",
                               "sacctmgr add user zoe", "sacctmgr -Qi add user zoe account=research"});
        row("another's account",
            {"", "-A division", "no-association", "alice has no association with the account division",
             "research", "", "-A research"});
        row("association for another partition",
            {"", "-A narrow", "no-association", "but not for the partition h100", "debug", "",
             "-A narrow -p debug"});
        row("unknown partition",
            {"", "-p a100", "unknown-partition", "no partition “a100”", "h100, debug", "", "-p h100"});
        row("partition draining", {debug + "State=DRAIN", "-p debug", "partition-closed", "debug is draining",
                                   "h100", "", "-p h100"});
        row("unknown GPU type", {"", "--gres=gpu:a100:1", "gpu-type", "no GPUs of the type “a100”",
                                 "have: h100", "", "--gres=gpu:h100:1"});
        row("too many GPUs", {"", "--gpus-per-node=9", "never-fits",
                              "9 GPUs on one node, and even when empty h100 has room for 8 GPUs", "fits", "",
                              "--gpus-per-node=8"});
        row("too much memory",
            {"", "--mem=600G", "never-fits", "600 GiB of memory on one node", "fits", "", "--mem=500G"});
        row("unknown feature", {"", "-C nvlink", "feature", "constraint “nvlink”", "h100, ib", "", "-C ib"});
        row("QOS of others",
            {"", "-q closed", "invalid-qos", "alice may use no QOS named “closed”", "lent", "", "-q lent"});
        row("limit",
            {"", "-q strict -t 120", "limit-per-job",
             "The QOS strict allows a job 1 h, and this one asks for 2 h", "to 1 h", "", "-q strict -t 60"});
        row("unknown reservation", {"", "--reservation=gone", "unknown-reservation", "no reservation “gone”",
                                    "leave it out", "", "-N1"});
        row("node drained", {"scontrol update NodeName=gpu-02 State=DRAIN Reason=fan", "-w gpu-02",
                             "nodes-out", "without gpu-02", "Have gpu-02 repaired and resumed",
                             "scontrol update NodeName=gpu-02 State=RESUME"});
        row("no rule", {"", "-L nothing", "other", "Invalid license specification", "", "", "-L solver"});

        // Without it, Slurm accepts these and lets them wait.
        const QString strictly = "grep -q EnforcePart /etc/slurm/slurm.conf || { echo EnforcePartLimits=ALL "
                                 ">>/etc/slurm/slurm.conf; scontrol reconfigure; }; ";
        row("account shut out", {strictly + debug + "AllowAccounts=team", "-p debug", "account-not-allowed",
                                 "debug does not let in the account research", "only: team",
                                 debug + "AllowAccounts=team,research"});
        row("group shut out",
            {strictly + debug + "AllowGroups=root", "-p debug", "group-not-allowed",
             "for the groups root, and alice is in none", "AllowGroups", debug + "AllowGroups=root,users"});
        row("QOS shut out", {strictly + debug + "AllowQos=few", "-p debug", "qos-not-allowed",
                             "debug does not let in the QOS normal", "only: few", "", "-p debug -q few"});
        row("too long", {strictly, "-t 3-0", "partition-time", "asks for 72 h; h100 allows 48 h",
                         "partition: debug", "", "-t 3-0 -p debug"});
    }

    void namesWhyAJobIsRejected()
    {
        QFETCH(Refusal, refusal);
        Cluster &cluster = *m_clusters[refusal.before.contains(u"zoe") ? QString("zoe") : QString("alice")];
        slurm::Submission submission{"#!/bin/sh\ntrue\n", "/tmp",
                                     refusal.options.split(u' ', Qt::SkipEmptyParts)};
        const auto test = [&] { return runOn(cluster.transport(), batch::testCommand(submission)).value(); };
        asRoot(refusal.before);
        Reply reply;
        EVENTUALLY((reply = test()).status != 0);

        const auto error = slurm::explainFailure(batch::testCommand(submission), reply.status, reply.errors);
        const Diagnosis diagnosis = awaitDiagnosis(cluster, [&](QObject *context, const Explained &done) {
            explainRejection(cluster, submission, error, context, done);
        });
        const Finding finding = diagnosis.findings.value(0);
        VERIFY_CONTAINS(finding.title, refusal.title);
        QCOMPARE(finding.id, "rejected-" + refusal.id);
        VERIFY_CONTAINS(finding.explanation + finding.fixes.join(u' ') + finding.request, refusal.advice);
        VERIFY_CONTAINS(finding.evidence.value(0), error.detail);
        QCOMPARE(diagnosis.notChecked.value(0).why, "");

        asRoot(refusal.cure);
        if (!refusal.instead.isEmpty())
            submission.options = refusal.instead.split(u' ');
        EVENTUALLY(test().status == 0);
    }

private:
    std::vector<slurm::Job> rowsOf(const QString &id)
    {
        using Rows = std::vector<slurm::Job>;
        return await<Rows>([&](QObject *context, const Handler<Rows> &done) {
                   m_clusters["alice"]->findJobs(id, context, done);
               })
            .value_or(Rows());
    }

    slurm::Job awaitReason(const QString &id, const QString &reason)
    {
        lab::run(
            "alice",
            QString("for try in {1..150}; do squeue -h -j %1 -o %r | grep -qE '%2' && break; sleep 0.1; done")
                .arg(id, reason));
        const auto rows = rowsOf(id);
        return rows.empty() ? slurm::Job() : rows.front();
    }

    Diagnosis explain(const slurm::Job &job, const QString &asker = "alice")
    {
        Cluster &cluster = *m_clusters[asker];
        return awaitDiagnosis(cluster, [&](QObject *context, const Explained &done) {
            explainJob(cluster, job, context, done);
        });
    }

    ScriptedUser m_user;
    std::map<QString, std::unique_ptr<Cluster>> m_clusters;
};

QTEST_GUILESS_MAIN(PendingJobsTest)
#include "pending_jobs_test.moc"
