#include "cluster/action_runner.h"
#include "diagnosis/live/explain.h"
#include "settings/profile.h"
#include "support/lab.h"

using namespace gresdeck;
using namespace gresdeck::testing;

namespace {

const QString allocate = "srun python3 -c 'import time; x = b\"x\" * 200_000_000; time.sleep(3)'";
const QString fill =
    "python3 -c 'with open(\"/run/small/checkpoint\", \"wb\") as f: f.write(bytes(100_000))'";

// Rank 1 dies of a missing module, and rank 0 then of the connection to it, which an unread byte resets.
const QString twoRanks = R"(cat >ranks.py <<'PY'
import os, socket, time
if os.environ["SLURM_PROCID"] == "1":
    link = socket.create_server(("", 29500)).accept()[0]
    link.recv(1, socket.MSG_PEEK)
    import tokeniser
    link.recv(1)
else:
    while (link := socket.socket()).connect_ex(("gpu-02", 29500)):
        time.sleep(0.1)
    link.send(b"x")
    time.sleep(1)
    link.recv(1)
PY
srun --label python3 ranks.py)";

/// Since 23.02 Slurm makes a log's folder itself, where the user may.
QString missingFolder()
{
    return lab::isAtLeast(23, 2) ? QString("/run/closed/logs") : QString("/home/alice/logs");
}

QString start(const QString &options, const QString &body)
{
    return lab::submit(options, body, lab::Wait::No);
}

/// Waits until accounting has the job's end, and returns its state.
QString endOf(const QString &id)
{
    const QString look = "squeue -h -j " + id + " | grep -q . || sacct -nXP -o state -j " + id;
    for (const QDeadlineTimer deadline(3 * patience); !deadline.hasExpired(); QTest::qWait(300)) {
        if (QString state = lab::run("alice", look);
            !state.isEmpty() && state != u"RUNNING" && state != u"PENDING")
            return state;
    }
    return "unfinished";
}

} // namespace

/// Jobs that really fail on the test cluster, each for another reason.
class FailedJobsTest : public QObject
{
    Q_OBJECT

    ScriptedUser m_user;
    std::unique_ptr<Cluster> m_cluster;
    QMap<QString, QString> m_jobs;

    Diagnosis explain(const QString &id)
    {
        const auto diagnosis = await<Diagnosis>([&](QObject *context, const Handler<Diagnosis> &done) {
            m_cluster->findJob(id, context, [=, this](const Result<slurm::Job> &job) {
                if (!job)
                    return done(failure(job.error()));
                explainEnd(*m_cluster, *job, context, done);
            });
        });
        return diagnosis.value_or(Diagnosis{.findings = {{.id = complaint(diagnosis)}}});
    }

    Finding causeOf(const QString &id)
    {
        endOf(id);
        return explain(id).findings.value(0);
    }

    /// The state of a job that was submitted with the fix, and whatever is still said of it.
    QString outcomeOf(const QString &options, const QString &body)
    {
        const QString id = start(options, body);
        const QString state = endOf(id);
        return state + explain(id).findings.value(0).title;
    }

private slots:
    void initTestCase()
    {
        isolate();
        lab::reset();
        lab::configure(
            "PreemptType=preempt/partition_prio\nPreemptMode=CANCEL\nJobAcctGatherParams=OverMemoryKill\n"
            "PartitionName=urgent Nodes=gpu-03 PriorityTier=9");
        QCOMPARE(
            lab::run(
                "root",
                "scontrol reconfigure; mkdir /run/small /run/tiny /run/closed\n"
                "for disk in small tiny; do mount -t tmpfs -o size=128k,mode=1777 none /run/$disk; done\n"
                "head -c 100000 /dev/zero >/run/small/old"),
            "");

        // The shortest limit is a minute, so this one runs beside all the others.
        m_jobs["time limit"] = start("-w gpu-01 --time=1", "srun sleep 600");
        const QString there = "-w gpu-01 ";
        m_jobs["log folder"] = start(there + "-o " + missingFolder() + "/%j.out", "true");
        m_jobs["closed log folder"] = start(there + "-o /usr/%j.out", "true");
        m_jobs["command"] = start(there, "pyton3 -V");
        m_jobs["srun's command"] = start(there, "srun pyton3 -V");
        m_jobs["traceback"] = start("-w gpu-01,gpu-02", twoRanks);
        m_jobs["full disk"] = start(there, fill);
        m_jobs["full log"] = start(there + "-o /run/tiny/%j.out", "seq 100000");
        m_jobs["no Pyxis"] = start(there, "srun --container-image=ubuntu true");
        m_jobs["memory"] = start(there + "--mem=50M --acctg-freq=task=1", allocate);
        m_jobs["crash"] = start(there, "srun python3 -c 'import ctypes; ctypes.string_at(0)'");
        m_jobs["work folder"] = start(there + "-D /absent -o /home/alice/%j.out", "cat data");
        m_jobs["file"] = start(there, "python3 train.py");
        m_jobs["unknown"] = start(there, "echo giving up; exit 3");

        m_cluster = makeCluster({.name = "lab", .ssh = lab::target()}, m_user);
        m_cluster->open();
        EVENTUALLY(m_cluster->state() == Cluster::State::Ready);
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("evidence");
        const auto row = [](const char *fault, const QString &id, const QString &title,
                            const QString &evidence) { QTest::newRow(fault) << id << title << evidence; };
        row("log folder", "end-log-folder", missingFolder() + " does not exist", "State=FAILED");
        row("closed log folder", "end-log-closed", "may not write to its log folder /usr", "State=FAILED");
        row("command", "end-command-not-found", "command pyton3 was", "pyton3: command not found");
        row("srun's command", "end-command-not-found", "command pyton3 was", "execve(): pyton3");
        row("traceback", "end-python", "No module named 'tokeniser'", "ranks.py\", line 5");
        row("full disk", "end-disk-full", "is full", "No space left on device");
        row("full log", "end-disk-full", "in /run/tiny, is full", "No blocks are free");
        row("no Pyxis", "end-no-pyxis", "Pyxis is not installed", "unrecognized option");
        row("memory", "end-host-memory", "of which it had 50 MiB", "memory limit");
        row("crash", "end-crash", "Segmentation fault", "task 0");
        row("work folder", "end-work-folder", "/absent", "going to /tmp");
        row("file", "end-file-missing", "/home/alice/train.py", "missing: ");
        row("unknown", "end-failed", "exit code 3", "giving up");
    }

    void namesTheCause()
    {
        QFETCH(QString, id);
        QFETCH(QString, title);
        QFETCH(QString, evidence);
        const Finding finding = causeOf(m_jobs[QString::fromUtf8(QTest::currentDataTag())]);
        VERIFY_CONTAINS(finding.title, title);
        QCOMPARE(finding.id, id);
        VERIFY_CONTAINS(finding.evidence.join(u'\n'), evidence);
    }

    void passesOverTheEchoOfAnotherRank()
    {
        VERIFY_CONTAINS(lab::run("alice", "cat slurm-" + m_jobs["traceback"] + ".out"),
                        "0: ConnectionResetError");
        VERIFY_CONTAINS(causeOf(m_jobs["traceback"]).explanation, "Rank 1 reported it");
    }

    void offersFixesThatWork()
    {
        const Finding folder = causeOf(m_jobs["log folder"]);
        QVERIFY(folder.plan);
        lab::run("root", "chown alice /run/closed");
        VERIFY_OK(await<QByteArray>([&](QObject *context, const Handler<QByteArray> &done) {
            ActionRunner::start(*m_cluster, *folder.plan, context, done);
        }));
        lab::run("root", "rm /run/small/old /run/tiny/*");
        lab::run("alice", "mkdir env; touch env/tokeniser.py train.py data");

        const QString there = "-w gpu-01 ";
        const QStringList again{start(there + "-o " + missingFolder() + "/%j.out", "true"),
                                start(there, "python3 -V && srun python3 -V"),
                                start("-w gpu-01,gpu-02", "export PYTHONPATH=env\n" + twoRanks),
                                start(there, fill),
                                start(there + "-o /run/tiny/%j.out", "seq 100"),
                                start(there, "srun true"),
                                start(there + "--mem=500M --acctg-freq=task=1", allocate),
                                start(there + "-D /home/alice", "cat data && python3 train.py")};
        for (const QString &id : again) {
            QCOMPARE(endOf(id), "COMPLETED");
            QCOMPARE(explain(id).findings.value(0).title, "");
        }
    }

    void saysWhoCancelledIt()
    {
        const QString own = lab::submit("-w gpu-01");
        const QString other = lab::submit("-w gpu-01");
        const QString next = start("--kill-on-invalid-dep=yes -d afterok:" + other, "true");
        lab::run("alice", "scancel " + own);
        lab::run("opal", "scancel " + other);
        QCOMPARE(causeOf(own).title, "You cancelled the job, or a program of yours did.");
        QCOMPARE(causeOf(own).severity, Severity::Info);
        QCOMPARE(causeOf(other).title, "opal cancelled the job.");
        VERIFY_CONTAINS(causeOf(other).request, "job " + other + " of alice");
        QCOMPARE(causeOf(next).id, "end-dependency");
    }

    void knowsPreemption()
    {
        const QString id = lab::submit("-w gpu-03 --exclusive");
        QCOMPARE(outcomeOf("-p urgent --exclusive", "true"), "COMPLETED");
        const Finding finding = causeOf(id);
        QCOMPARE(finding.id, "end-preempted");
        VERIFY_CONTAINS(finding.evidence.join(u'\n'), "DUE TO PREEMPTION");
    }

    void namesTheNodeThatFailed()
    {
        const QString id = lab::submit("-w gpu-02,gpu-03 --no-requeue");
        lab::run("root", "scontrol update NodeName=gpu-03 State=DOWN Reason='Power supply'");
        const Finding finding = causeOf(id);
        QCOMPARE(finding.title, "gpu-03 went down while the job ran: “Power supply”.");
        QCOMPARE(finding.fixes[0], "Resubmit with --exclude=gpu-03.");
        QCOMPARE(outcomeOf("-N2 --exclude=gpu-03", "srun true"), "COMPLETED");
    }

    // The kernel's line is written: there is no GPU to fail.
    void findsAnXidOnTheSecondNode()
    {
        lab::intercept("dmesg", "echo booted; cat /home/alice/kernel-$(hostname); exit 0");
        const QString id =
            start("-w gpu-01,gpu-02 --gres=gpu:1",
                  "echo \"$(date +%FT%T,0%:z) NVRM: Xid (PCI:0000:10:00): 79, gone\" >kernel-gpu-02; exit 1");
        const Finding finding = causeOf(id);
        lab::run("root", "rm /usr/local/bin/dmesg");
        QCOMPARE(finding.id, "xid-79");
        QCOMPARE(finding.nodes, QStringList{"gpu-02"});
    }

    void explainsAnArrayByItsFailedTask()
    {
        const QString id = start("-w gpu-01 --array=1-3", "[ $SLURM_ARRAY_TASK_ID != 2 ] || pyton3");
        endOf(id + "_2");
        const auto watched = makeCluster({.name = "lab", .ssh = lab::target()}, m_user);
        watched->watch();
        watched->open();
        EVENTUALLY(watched->jobList().find(id) && watched->jobList().find(id + "_2"));
        const auto diagnosis = await<Diagnosis>([&](QObject *context, const Handler<Diagnosis> &done) {
            explainEnd(*watched, *watched->jobList().find(id), context, done);
        });
        VERIFY_OK(diagnosis);
        QCOMPARE(diagnosis->findings.value(0).id, "end-command-not-found");
        QCOMPARE(diagnosis->findings[0].jobs, QStringList{id + "_2"});
    }

    void neitherWarnsOfNorAsksAboutJobsThatAreWell()
    {
        const QString chatter =
            "echo 'error rate 0.1'; python3 -c 'import absent'; echo Retrying; nosuch; echo done\n";
        const QString done = start("-w gpu-01", chatter);
        const QString running = lab::submit("-w gpu-01,gpu-02", chatter + "sleep 600");
        QCOMPARE(endOf(done), "COMPLETED");
        lab::run("alice", "until grep -q done slurm-" + running + ".out; do sleep 0.1; done");
        for (const QString &id : {done, running}) {
            const Diagnosis diagnosis = explain(id);
            QCOMPARE(diagnosis.findings.value(0).title, "");
            QVERIFY(diagnosis.notChecked.isEmpty());
            // Only accounting can tell whether a step was killed.
            QCOMPARE(diagnosis.readings.keys().join(u' '), id == done ? QString("log-1 steps") : "log-1");
            VERIFY_CONTAINS(diagnosis.readings["log-1"]->output, "ModuleNotFoundError");
        }
    }

    void explainsAJobThatTheControllerHasForgotten()
    {
        const QString id = start("-w gpu-01 -o own-%j.log", "srun pyton3");
        endOf(id);
        lab::forgetEndedJobs();
        // 20.11 keeps neither the log's name nor the line that gave it.
        const Diagnosis diagnosis = explain(id);
        QCOMPARE(diagnosis.findings.value(0).id,
                 lab::isAtLeast(21, 8) ? QString("end-command-not-found") : QString("end-failed"));
        QCOMPARE(diagnosis.notChecked.value(0).why.contains(u"This is a guess"), !lab::isAtLeast(21, 8));
    }

    void knowsTheTimeLimit()
    {
        const Finding finding = causeOf(m_jobs["time limit"]);
        QCOMPARE(finding.title, "The job reached its time limit of 1m 00s.");
        VERIFY_CONTAINS(finding.evidence.join(u'\n'), "DUE TO TIME LIMIT");
    }
};

QTEST_GUILESS_MAIN(FailedJobsTest)
#include "failed_jobs_test.moc"
