#include "batch/sbatch.h"
#include "ssh/ssh_transport.h"
#include "support/cli.h"
#include "support/kube.h"

#include <QRegularExpression>
#include <QScopeGuard>

using namespace gresdeck;
using namespace gresdeck::testing;
using namespace std::chrono_literals;

namespace {

constexpr char probe[] = R"sh(#!/bin/bash
#SBATCH -w gpu-01 -o probe-%j.out
env | sort; ulimit -a; echo "umask $(umask)"
type module &>/dev/null && module load cuda && echo "module gave $CUDA_HOME"
type greet &>/dev/null && greet
echo end)sh";

/// What the probe printed, apart from what tells one job or connection from the next.
QStringList reportOf(const QString &user, const QString &job)
{
    static const QRegularExpression own(
        R"(^(SSH_(CLIENT|CONNECTION|TTY)|SLURM_(JOB_?ID|TASK_PID|JOB_(START|END)_TIME|JOB_SLUID))=)");
    if (job.toInt() == 0)
        return {"No job: " + job};
    const QString log = "probe-" + job + ".out";
    QStringList lines =
        lab::run(user, QString("until grep -qsx end %1; do sleep 0.1; done; cat %1").arg(log)).split(u'\n');
    lines.removeIf([](const QString &line) { return line.contains(own); });
    return lines;
}

QString idIn(const QString &said)
{
    static const QRegularExpression id(R"(Submitted (?:batch )?job (\d+))");
    const auto match = id.match(said);
    return match.hasMatch() ? match.captured(1) : said;
}

/// Logs in with OpenSSH, on a terminal, and types the line.
QStringList typed(const QString &user, const QString &line = "sbatch probe.sh")
{
    const QString source = R"(printf '%s\nexit\n' "$2" | TERM=xterm-256color ssh -tt -F "$0" "$1")";
    const QByteArray screen =
        execute("/bin/sh", {"-c", source, lab::path("ssh_config"), user + "@lab", line});
    return reportOf(user, idIn(QString::fromUtf8(screen)));
}

QStringList submitted(const QString &user, const QStringList &options = {})
{
    const Reply reply = cli(as(user) + options + QStringList{"submit", "probe.sh", "--yes"});
    return reportOf(user, idIn(QString::fromUtf8(reply.output + reply.errors)));
}

QString difference(const QStringList &ours, const QStringList &theirs)
{
    QStringList lines;
    for (const QString &line : ours + theirs) {
        if (ours.count(line) != theirs.count(line))
            lines << (ours.contains(line) ? QString("submitted: ") : QString("typed: ")) + line;
    }
    return lines.join(u'\n');
}

#define VERIFY_SAME(ours, theirs)                                                                            \
    do {                                                                                                     \
        const QString differing = difference(ours, theirs);                                                  \
        QVERIFY2(differing.isEmpty(), qPrintable(differing));                                                \
    } while (false)

/// Adds to bob's .bashrc for as long as the guard lives.
auto withProfile(const QString &line)
{
    lab::run("bob", "cp .bashrc .bashrc.usual; echo " + quoted(line) + " >>.bashrc");
    return qScopeGuard([] { lab::run("bob", "mv .bashrc.usual .bashrc"); });
}

std::unique_ptr<Transport> connectAs(const QString &user)
{
    static ScriptedUser nobody;
    auto transport = std::make_unique<ssh::SshTransport>(lab::target(user), nobody);
    if (const Result<> opened = openTransport(*transport); !opened)
        qFatal("%s", qPrintable(complaint(opened)));
    return transport;
}

} // namespace

/// A submitted job, beside the same script typed after a real login.
class SubmitLoginTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        isolate();
        lab::setUp("login-profile");
        lab::run("root", "for user in alice bob tess zoe finn; do echo " + quoted(probe)
                             + " >/home/$user/probe.sh; done");
    }

    void aJobIsAsIfTyped_data()
    {
        QTest::addColumn<QString>("user");
        QTest::newRow("bash") << "alice";
        QTest::newRow("zsh") << "zoe";
        QTest::newRow("tcsh") << "tess";
        QTest::newRow("fish") << "finn";
    }

    void aJobIsAsIfTyped()
    {
        QFETCH(QString, user);
        const QStringList report = submitted(user);
        VERIFY_SAME(report, typed(user));
        for (const QString &line : QStringList{"SCRATCH=/scratch/" + user, "HF_HOME=/home/" + user + "/hf",
                                               "HAS_TERMINAL=yes", "SBATCH_TIMELIMIT=17", "umask 0027"})
            QVERIFY2(report.contains(line), qPrintable(line));
        QCOMPARE(report.filter("open files").value(0).section(u' ', -1), "777");
        QCOMPARE(report.contains("hello from a function"), user == u"alice");
        QVERIFY(user != u"alice" || report.contains("module gave /opt/cuda"));
        QCOMPARE(lab::run(user, "squeue -h --me -t all -o %l | sort -u"), "17:00");
    }

    void theSetUpLineCounts_data() { aJobIsAsIfTyped_data(); }

    void theSetUpLineCounts()
    {
        QFETCH(QString, user);
        const QStringList report = submitted(user, {"--setup", "module load cuda"});
        QVERIFY2(report.contains("CUDA_HOME=/opt/cuda"), qPrintable(report.join(u'\n')));
        VERIFY_SAME(report, typed(user, "module load cuda\nsbatch probe.sh"));
    }

    void wordsAndInputArriveAsTheyAre_data() { aJobIsAsIfTyped_data(); }

    void wordsAndInputArriveAsTheyAre()
    {
        QFETCH(QString, user);
        const QString folder = "/home/" + user + "/it's a $b!\\";
        lab::run(user, "mkdir -p " + quoted(folder));
        QStringList words{"", "a\nb", "\\\n", "!!", "\\'"};
        for (quint32 seed = 0; seed < 40; ++seed)
            words << awkwardText(seed);
        Command command = script("test", R"(cat; printf '<%s>' "$PWD" "$@"; echo oops >&2; exit 3)", words);
        command.input = awkwardText(41).toUtf8();
        command.login = InteractiveLogin{.folder = folder};
        const Result<Reply> reply = runOn(*connectAs(user), command);
        VERIFY_OK(reply);
        QCOMPARE(reply->errors, "oops\n");
        QCOMPARE(QString::fromUtf8(reply->output),
                 awkwardText(41) + u'<' + folder + "><" + words.join("><") + u'>');
        QCOMPARE(reply->status, 3);
    }

    void theProfileOverridesTheScriptAsItDoesInAShell()
    {
        const auto restore = withProfile("export SBATCH_WAIT=1 SBATCH_PARTITION=debug SBATCH_NODES=2\n"
                                         "alias sbatch='sbatch --comment=aliased'");
        const Reply reply =
            cli(as("bob") + QStringList{"submit", "-", "--yes"}, "#!/bin/sh\n#SBATCH -H -t 9\n");
        QCOMPARE(lab::run("bob", "squeue -h -o '%l %P %k' -j " + idIn(QString::fromUtf8(reply.output))),
                 "17:00 debug aliased");
        VERIFY_CONTAINS(reply.errors, "SBATCH_TIMELIMIT=17, which overrides the script's --time=9");
        VERIFY_CONTAINS(reply.errors, "leaves open: SBATCH_PARTITION=debug\n");
        VERIFY_CONTAINS(reply.output, "Requested: Partition debug, Time limit 17m");
    }

    void theTestRunHasTheProfileToo()
    {
        const auto restore = withProfile("export SBATCH_ACCOUNT=nope");
        VERIFY_CONTAINS(cli(as("bob") + QStringList{"submit", "probe.sh", "--dry-run"}).errors,
                        "may not use this account");
    }

    void aProfileMaySwitchToAnotherShell()
    {
        lab::run("bob", "echo 'export FROM_ZSH=yes' >.zshrc");
        const auto restore = withProfile("exec zsh");
        const QStringList report = submitted("bob");
        QVERIFY2(report.contains("FROM_ZSH=yes"), qPrintable(report.join(u'\n')));
        VERIFY_SAME(report, typed("bob"));
    }

    void anOrdinaryProfileGetsOneJobAndLeavesNothing_data()
    {
        QTest::addColumn<QString>("line");
        QTest::newRow("aliases") << "alias test='sbatch -H --wrap true' env='env | sort'";
        QTest::newRow("pager") << "echo welcome | less -F";
        QTest::newRow("tset") << "tset -Q";
        QTest::newRow("shell without exec") << "tcsh";
        QTest::newRow("agent") << "eval $(ssh-agent -s); trap 'ssh-agent -k' EXIT";
    }

    void anOrdinaryProfileGetsOneJobAndLeavesNothing()
    {
        QFETCH(QString, line);
        const auto countJobs = [] { return lab::run("bob", "squeue -h --me -t all | wc -l").toInt(); };
        const int before = countJobs();
        const auto restore = withProfile(line);
        const Reply reply = cli(as("bob") + QStringList{"submit", "probe.sh", "--yes"});
        QVERIFY2(reply.status == 0, reply.errors);
        QCOMPARE(countJobs(), before + 1);
        EVENTUALLY(lab::run("bob", "pgrep -u bob -x ssh-agent").isEmpty());
    }

    void zshNeedsNoStartUpFiles()
    {
        lab::run("zoe", "mkdir aside; mv .z* aside");
        const auto restore = qScopeGuard([] { lab::run("zoe", "mv aside/.z* .; rmdir aside"); });
        QVERIFY(submitted("zoe").contains("SCRATCH=/scratch/zoe"));
    }

    void slurmThatOnlyBashFindsServesOtherShells()
    {
        lab::run(
            "root",
            "echo 'PATH=$PATH:/usr/bin' >/etc/profile.d/zz-slurm.sh; cd /run/no-slurm; mv sbatch .sbatch");
        const auto restore = qScopeGuard(
            [] { lab::run("root", "rm /etc/profile.d/zz-slurm.sh; cd /run/no-slurm; mv .sbatch sbatch"); });
        const Reply reply =
            cli({"-F", lab::path("ssh_config"), "-H", "zoe@lab:2204", "submit", "probe.sh", "--yes"});
        QVERIFY2(reply.status == 0, reply.errors);
    }

    void aHostThatCannotMakeATerminalStillLogsIn_data() { aJobIsAsIfTyped_data(); }

    void aHostThatCannotMakeATerminalStillLogsIn()
    {
        QFETCH(QString, user);
        lab::run("root", "rm -f /run/no-slurm/{script,python3}");
        const Command command{.program = "/usr/bin/printenv",
                              .arguments = {"SCRATCH", "HAS_TERMINAL"},
                              .environment = {{"PATH", "/run/no-slurm"}},
                              .login = InteractiveLogin()};
        const Result<Reply> reply = runOn(*connectAs(user), command);
        VERIFY_OK(reply);
        QCOMPARE(asText(reply->output + reply->errors), "/scratch/" + user + u'\n');
    }

    void theScriptLeavesNoFile()
    {
        Command command = script("test", "input=$(readlink /proc/$$/fd/0); stat -c '%a %n' \"${input%/*}\"");
        command.login = InteractiveLogin();
        const QString folder = asText(runOn(*connectAs("alice"), command).value().output).trimmed();
        VERIFY_CONTAINS(folder, "700 /dev/shm/gresdeck.");
        VERIFY_CONTAINS(lab::run("root", "ls " + folder.section(u' ', 1)), "No such file");
    }

    void noSecretStandsInACommandLine()
    {
        lab::intercept("sbatch", "cat /proc/[0-9]*/cmdline >>~/lines 2>/dev/null");
        const auto restore = qScopeGuard([] { lab::run("root", "rm /usr/local/bin/sbatch"); });
        QVERIFY(submitted("alice").contains("HF_TOKEN=hf_secret_of_alice"));
        QCOMPARE(lab::run("alice", "grep -ao -e --parsable -e hf_secret lines | sort -u"), "--parsable");
    }

    void aLoginThatNeverGetsToItsPromptSubmitsNothing_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("message");
        QTest::newRow("prompt") << "read -p 'Which project? ' answer; echo \"$answer\" >answer"
                                << "within 3s, so nothing was run. It last printed: “Which project?”";
        QTest::newRow("hang") << "trap '' HUP; sleep 6"
                              << "within 3s, so nothing was run";
        QTest::newRow("tmux") << "exec tmux new -A -s work"
                              << "ended before its prompt, so nothing was run";
    }

    void aLoginThatNeverGetsToItsPromptSubmitsNothing()
    {
        QFETCH(QString, line);
        QFETCH(QString, message);
        const QString jobs = lab::run("bob", "squeue -h --me -t all -o %A | sort");
        const auto restore = withProfile(line);
        Plan plan = batch::submitPlan({.script = "#!/bin/sh\n"});
        plan.command.login->timeout = 3s;
        const Result<Reply> reply = runOn(*connectAs("bob"), plan.command);
        VERIFY_OK(reply);
        const auto outcome =
            batch::judgeSubmission(plan.command, reply->status, reply->output, reply->errors);
        VERIFY_CONTAINS(complaint(outcome), message);
        QCOMPARE(outcome.error().kind, ErrorKind::Refused);
        EVENTUALLY(lab::run("bob", "pgrep -u bob -f '[g]resdeck|[t]mux'").isEmpty());
        QCOMPARE(lab::run("bob", "cat answer 2>/dev/null; squeue -h --me -t all -o %A | sort"), jobs);
    }

    void theAdviceForTmuxWorks()
    {
        {
            const auto restore = withProfile("exec tmux");
            VERIFY_CONTAINS(cli(as("bob") + QStringList{"submit", "probe.sh", "--yes"}).errors,
                            "skip that where TERM is xterm-gresdeck");
        }
        const auto restore = withProfile("[ \"$TERM\" = xterm-gresdeck ] || exec tmux");
        QVERIFY(submitted("bob").contains("SCRATCH=/scratch/bob"));
    }

    void itWorksOnTheLoginNodeItself()
    {
        // The login node's /home hides ours.
        const QString copy = lab::path("sockets/gresdeck-cli");
        QVERIFY(QFile::copy(cliProgram(), copy));
        const QStringList report =
            reportOf("alice", idIn(lab::run("alice", "/run/with-workstation-libraries " + copy
                                                         + " --local submit probe.sh --yes")));
        for (const QString &line :
             QStringList{"SCRATCH=/scratch/alice", "HAS_TERMINAL=yes", "umask 0027", "module gave /opt/cuda"})
            QVERIFY2(report.contains(line), qPrintable(report.join(u'\n')));
        QCOMPARE(report.filter("gresdeck", Qt::CaseInsensitive), QStringList());
    }

    void itWorksThroughKubectl()
    {
        NEEDS_KUBERNETES();
        const QByteArray said = execute(cliProgram(), {"--kube-namespace", "tenant-slurm", "--kube-user",
                                                       "alice", "submit", "probe.sh", "--yes"});
        VERIFY_SAME(reportOf("alice", idIn(QString::fromUtf8(said))), typed("alice"));
    }
};

QTEST_GUILESS_MAIN(SubmitLoginTest)
#include "submit_login_test.moc"
