#include "store/database.h"
#include "support/cli.h"

#include <QScopeGuard>

using namespace gresdeck;
using namespace gresdeck::testing;

namespace {

QString runToEnd(const QString &options, const QString &body)
{
    QString id = lab::submit(options, body, lab::Wait::No);
    lab::run("alice", "while squeue -h -j " + id + " | grep -q .; do sleep 0.1; done");
    return id;
}

QMap<QString, QJsonObject> history()
{
    return listing(alice({"--json", "history"}), {"id"});
}

void loseTheStore()
{
    QFile::remove(store::Database::defaultPath());
}

} // namespace

/// Finished jobs, through the command line, from real accounting and from the store.
class JobHistoryTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        isolate();
        lab::reset();
        m_failed = runToEnd("-J résumé日本 -o 'own-%4j.log' --gres=gpu:2", "echo some output; exit 3");
        m_killed = runToEnd({}, "kill -SEGV $$");
        m_large = runToEnd("--acctg-freq=task=1", "srun bash -c 'printf -v text %64000000s; sleep 2; :'");
        m_array = runToEnd("-a 1-3", "exit $((SLURM_ARRAY_TASK_ID == 2))");
        m_held = lab::submit("-H", "true", lab::Wait::No);
        lab::run("alice", "scancel " + m_held);
        m_running = lab::submit({});
        m_later =
            lab::submit("-H -a 1-3 -o 'later-%a-%N.log'", "echo task $SLURM_ARRAY_TASK_ID", lab::Wait::No);
        m_dropped = lab::submit("-H", "true", lab::Wait::No);
        QVERIFY(history().contains(m_held));
        lab::run("alice", "scancel " + m_dropped + "; scontrol release " + m_later + "; while squeue -h -j "
                              + m_later + " | grep -q .; do sleep 0.1; done");
        m_unseen = runToEnd({}, "echo in the usual place");
        lab::forgetEndedJobs();
    }

    void joinsAccountingWithWhatItSaw()
    {
        const auto jobs = history();
        QCOMPARE(jobs[m_failed]["state"], "FAILED");
        QCOMPARE(jobs[m_failed]["exit_code"], 3);
        QCOMPARE(jobs[m_failed]["gpus"], 2);
        QCOMPARE(jobs[m_failed]["name"], "résumé日本");
        QCOMPARE(jobs[m_killed]["signal"], 11);
        QVERIFY(jobs[m_large]["peak_memory_mib"].toInt() >= 61);
        QCOMPARE(jobs[m_array + "_2"]["exit_code"], 1);
        QCOMPARE(jobs[m_array + "_3"]["state"], "COMPLETED");
        QCOMPARE(jobs[m_held]["state"], "CANCELLED"); // sacct does not list it.
        QVERIFY(jobs[m_held]["started_at"].isNull());
        QCOMPARE(jobs[m_unseen]["state"], "COMPLETED");
        QCOMPARE(jobs[m_dropped]["state"], "CANCELLED"); // Nor this one, which ended unseen.
        QVERIFY(!jobs.contains(m_running));
        QCOMPARE(listing(alice({"--json", "jobs"}), {"id"}).keys(), QStringList{m_running});
        QVERIFY(!listing(cli(as("bob") + QStringList{"--json", "history"}), {"id"}).contains(m_failed));
    }

    void findsTheLogOfAForgottenJob()
    {
        QCOMPARE(alice({"logs", m_failed}).output, "some output\n");
        QCOMPARE(alice({"logs", m_unseen}).output, "in the usual place\n");
        QCOMPARE(alice({"logs", m_array + "_2"}).status, 0);
        for (const QString &task : QStringList{"1", "3"})
            QCOMPARE(alice({"logs", m_later + u'_' + task}).output, "task " + task.toUtf8() + '\n');
        VERIFY_CONTAINS(alice({"logs", "999999"}).errors, "Slurm does not know job 999999");
        QCOMPARE(alice({"exec", m_failed, "--", "true"}).status, 1);
    }

    void showsWhatItSawWithoutAccounting()
    {
        lab::run("root", "sed /^Accounting/d /etc/slurm/slurm.conf >/run/plain.conf");
        lab::intercept("sacct", "export SLURM_CONF=/run/plain.conf");
        const auto tidy = qScopeGuard([] { lab::run("root", "rm /usr/local/bin/sacct"); });
        QCOMPARE(alice({"exec", m_running, "--", "true"}).status, 0);
        lab::run("alice",
                 "scancel " + m_running + "; while squeue -h -t all | grep -q .; do sleep 0.3; done");

        const Reply reply = alice({"--json", "history"});
        QCOMPARE(reply.status, 0);
        VERIFY_CONTAINS(reply.errors, "This cluster has no accounting.");
        const auto jobs = listing(reply, {"id"});
        QCOMPARE(jobs[m_failed]["exit_code"], 3);
        QCOMPARE(jobs[m_running]["state"], "ENDED");
        QVERIFY(jobs[m_running]["exit_code"].isNull());
    }

    void saysSoWhileAccountingIsDownAndCatchesUp()
    {
        lab::run("root", "sed 's/^AccountingStorageHost.*/&\\nAccountingStoragePort=1/' "
                         "/etc/slurm/slurm.conf >/run/down.conf");
        lab::intercept("sacct", "export SLURM_CONF=/run/down.conf");
        const Reply reply = alice({"--json", "history"});
        const Reply unknown = alice({"logs", "999999"});
        lab::run("root", "rm /usr/local/bin/sacct");
        QVERIFY(reply.status != 0);
        VERIFY_CONTAINS(reply.errors, "Finished jobs could not be read. Accounting is down.");
        VERIFY_CONTAINS(unknown.errors,
                        "Job 999999 is not in the queue, and finished jobs could not be read.");
        QVERIFY(listing(reply, {"id"}).contains(m_failed));
        QCOMPARE(history()[m_running]["state"], "CANCELLED");
        QCOMPARE(history()[m_running]["signal"], 15);
    }

    void leavesADamagedStoreAlone()
    {
        const QByteArray damaged = QByteArray("not a database ").repeated(100);
        writeFile(store::Database::defaultPath(), damaged);
        const Reply reply = alice({"--json", "history"});
        VERIFY_CONTAINS(reply.errors, "history.sqlite cannot be used");
        QCOMPARE(listing(reply, {"id"})[m_failed]["exit_code"], 3);
        QCOMPARE(readFile(store::Database::defaultPath()), damaged);
    }

    void changesNothingWithoutARecordUnlessToldTo()
    {
        const QString id = lab::submit("-H", "true", lab::Wait::No);
        const auto queue = [] { return lab::run("alice", "squeue -h -o %j"); };
        const QList<QStringList> changes{{"cancel", id, "--yes"}, {"submit", "-", "--yes"}};
        const QByteArray script = "#!/bin/sh\n#SBATCH -H -J unrecorded\n";
        const QString before = queue();
        for (const QStringList &change : changes) {
            const Reply refused = alice(change, script);
            QCOMPARE(refused.status, 1);
            VERIFY_CONTAINS(refused.errors, "Nothing was sent, because the Activity log cannot be written.");
            VERIFY_CONTAINS(refused.errors, "--no-record");
            QCOMPARE(queue(), before);
        }
        for (const QStringList &change : changes)
            QCOMPARE(alice(change + QStringList{"--no-record"}, script).status, 0);
        QCOMPARE(queue(), "unrecorded");
    }

    void servesSeveralProgramsAtOnce()
    {
        loseTheStore();
        std::array<QProcess, 4> programs;
        for (QProcess &program : programs)
            launch(program, as("alice") << "history");
        for (QProcess &program : programs) {
            QVERIFY(program.waitForFinished(patience));
            QCOMPARE(program.readAllStandardError(), "");
        }
        store::Database database;
        VERIFY_OK(database.open(store::Database::defaultPath()));
        QCOMPARE(database.select("SELECT DISTINCT owner FROM jobs").value().size(), 1);
    }

    void explainsByTheUsersRightsAsTheWindowDoes()
    {
        const auto explained = [](const QString &user, const QString &id) {
            return QString::fromUtf8(cli(as(user) + QStringList{"explain", id}).output);
        };
        lab::submit("-N3 --exclusive");
        const QString first = lab::submit("-N3 --exclusive", "true", lab::Wait::No);
        const QString second = lab::submit("-N3 --exclusive", "true", lab::Wait::No);
        lab::configure("PrivateData=jobs");
        EVENTUALLY(lab::run("alice", "squeue -h -o %r -j " + second) == "Priority");
        VERIFY_CONTAINS(explained("alice", second), "The cluster hides them.");
        QVERIFY(!explained("opal", second).contains("The cluster hides them."));

        lab::run("opal", "scontrol hold " + first);
        VERIFY_CONTAINS(explained("opal", first), "scontrol release " + first);
        QVERIFY(!explained("alice", first).contains("scontrol release"));

        VERIFY_CONTAINS(alice({"jobs", "--all"}).errors, "hides other people's jobs");
        QCOMPARE(admin({"jobs", "--all"}).errors, "");

        // SlurmUser may do everything, whatever accounting says. The cluster's own is root.
        lab::intercept(
            "scontrol",
            R"([ "$2" = config ] && { /usr/bin/scontrol "$@" | sed /^SlurmUser/s/root/alice/; exit; })");
        VERIFY_CONTAINS(explained("alice", first), "scontrol release " + first);
        lab::run("root", "rm /usr/local/bin/scontrol");
    }

    void readsAWeekUnderAShorterQueryRange()
    {
        lab::run("root",
                 QString("mariadb slurm_acct_db -e 'UPDATE lab_job_table SET time_submit = time_submit - %2, "
                         "time_eligible = time_eligible - %2, time_start = time_start - %2, "
                         "time_end = time_end - %2 WHERE id_job = %1'")
                     .arg(m_killed)
                     .arg(6 * 86400));
        lab::setUp("query-range");
        VERIFY_CONTAINS(lab::run("alice", "sacct -S now-7days"), "Too wide");
        loseTheStore();
        const Reply reply = alice({"--json", "history"});
        QCOMPARE(reply.errors, "");
        QCOMPARE(reply.status, 0);
        const auto jobs = listing(reply, {"id"});
        QCOMPARE(jobs[m_killed]["signal"], 11);
        QCOMPARE(jobs[m_failed]["exit_code"], 3);
    }

    void cleanupTestCase() { lab::reset(); }

private:
    QString m_failed, m_killed, m_large, m_array, m_held, m_running, m_unseen, m_later, m_dropped;
};

QTEST_GUILESS_MAIN(JobHistoryTest)
#include "job_history_test.moc"
