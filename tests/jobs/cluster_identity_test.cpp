#include "cluster/cluster.h"
#include "settings/profile.h"
#include "store/database.h"
#include "support/cli.h"

#include <QJsonDocument>
#include <QSignalSpy>

using namespace gresdeck;
using namespace gresdeck::testing;

namespace {

/// One run of the program, connected by that name.
class Visit
{
public:
    explicit Visit(const QString &host = "lab")
    {
        ssh::Target target = lab::target();
        target.host = "alice@" + host;
        m_cluster = makeCluster({.name = host, .ssh = target}, m_user);
        m_cluster->open();
        EVENTUALLY(m_cluster->state() == Cluster::State::Ready);
    }

    /// The script that Gresdeck has kept for the job.
    QString storedScript(const QString &id)
    {
        const auto job = await<slurm::Job>(std::bind_front(&Cluster::findJob, m_cluster.get(), id));
        if (!job)
            return complaint(job);
        return await<std::optional<slurm::Submission>>(
                   std::bind_front(&JobArchive::findSubmission, &m_cluster->archive(), *job))
            .value()
            .value_or(slurm::Submission{.script = "none"})
            .script;
    }

    /// Reads the queue now, and never by itself.
    void poll()
    {
        QSignalSpy answered(&m_cluster->jobs(), &Feed::answered);
        m_cluster->jobs().setInterval({});
        m_cluster->jobs().refresh();
        QVERIFY(answered.wait(patience));
    }

    qsizetype changes()
    {
        return std::ssize(
            await<Snapshot<store::AuditEntry>>(std::bind_front(&AuditTrail::findChanges, &m_cluster->audit()))
                .value()
                .rows);
    }

private:
    ScriptedUser m_user;
    std::unique_ptr<Cluster> m_cluster;
};

QString submit(const QByteArray &body)
{
    const Reply reply =
        alice({"--json", "submit", "-", "--yes"}, "#!/bin/sh\n#SBATCH -J train\n" + body + '\n');
    if (reply.status != 0)
        qWarning() << reply.errors;
    return QJsonDocument::fromJson(reply.output)["id"].toString();
}

void awaitEnd(const QString &id)
{
    lab::run("alice", "until sacct -nX -o end -j " + id + " | grep -q '[0-9]'; do sleep 0.2; done");
}

QStringList finishedJobs()
{
    return listing(alice({"--json", "history"}), {"id", "state"}).keys();
}

} // namespace

/// Which cluster and which job the stored rows belong to.
class ClusterIdentityTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        isolate();
        m_id = submit("echo first cluster");
        awaitEnd(m_id);
    }

    void twoNamesForOneClusterShareAHistory()
    {
        Visit other("lab-admin");
        VERIFY_CONTAINS(other.storedScript(m_id), "echo first cluster");
        QCOMPARE(other.changes(), 1);
    }

    void aNewNameIsRecognisedAfterTheControllerHasRestarted()
    {
        {
            store::Database database;
            VERIFY_OK(database.open(store::Database::defaultPath()));
            VERIFY_OK(database.select("DELETE FROM connections WHERE address = 'lab-admin'"));
        }
        lab::forgetEndedJobs();
        VERIFY_CONTAINS(Visit("lab-admin").storedScript(m_id), "echo first cluster");
    }

    void aRequeuedJobKeepsItsScript()
    {
        m_requeued = submit("sleep 600");
        lab::run(
            "alice",
            QString("until squeue -ht R -j %1 | grep -q .; do sleep 0.1; done; sleep 2; scontrol requeue %1\n"
                    "until squeue -ht PD -j %1 | grep -q .; do sleep 0.1; done")
                .arg(m_requeued));
        VERIFY_CONTAINS(Visit().storedScript(m_requeued), "sleep 600");
        lab::run("alice", "scancel " + m_requeued);
    }

    void twoClustersUnderOneNameNeverMix()
    {
        const QStringList before = finishedJobs();
        QVERIFY(before.contains(m_id + "/COMPLETED"));
        Visit staying;
        QCOMPARE(staying.changes(), 2);

        lab::setUp("twin-cluster");
        QString id;
        while (id.toInt() < m_requeued.toInt()) {
            id = lab::submit("-J train", "exit 1", lab::Wait::No);
            QVERIFY2(id.toInt() > 0, qPrintable(id));
        }
        awaitEnd(id);
        staying.poll();
        QCOMPARE(staying.changes(), 0);
        QCOMPARE(Visit().storedScript(m_id), "none");
        QCOMPARE(Visit().changes(), 0);
        QCOMPARE(finishedJobs().filter("COMPLETED"), QStringList());

        lab::setUp("twin-cluster");
        VERIFY_CONTAINS(Visit().storedScript(m_id), "echo first cluster");
        QCOMPARE(Visit().changes(), 2);
        QCOMPARE(finishedJobs().filter("FAILED"), QStringList());
    }

    void listsOneClusterOfAFederation()
    {
        lab::setUp("second-cluster");
        lab::run("root", "sacctmgr -Qi add federation both clusters=lab,second\n"
                         "echo FederationParameters=fed_display >>/etc/slurm/slurm.conf");
        EVENTUALLY(lab::run("alice", "sinfo -hN").contains("cpu-01"));
        const QString theirs =
            lab::run("alice", "sbatch --parsable -M second -H -p other --wrap true | cut -d';' -f1");
        EVENTUALLY(lab::run("alice", "squeue -h -o %i").contains(theirs));
        const QString ours = lab::submit("-H", "true", lab::Wait::No);

        QCOMPARE(listing(alice({"--json", "nodes"}), {"name"}).keys(),
                 (QStringList{"gpu-01", "gpu-02", "gpu-03"}));
        QCOMPARE(listing(alice({"--json", "jobs"}), {"id"}).keys(), QStringList{ours});
    }

private:
    QString m_id;
    QString m_requeued;
};

QTEST_GUILESS_MAIN(ClusterIdentityTest)
#include "cluster_identity_test.moc"
