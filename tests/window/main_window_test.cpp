#include "logs/log_view.h"
#include "support/lab.h"
#include "support/window_driver.h"
#include "widgets/code_box.h"

#include <QStandardPaths>

using namespace gresdeck;
using namespace gresdeck::testing;

namespace {

void connectAs(WindowDriver &app, const QString &user, const QString &tab = {}, const QString &job = {})
{
    app.window.start({Profile{.name = "lab", .ssh = lab::target(user)}, tab, job});
}

} // namespace

/// Clicks through the real window, against real Slurm behind a real jump host.
class MainWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        isolate();
        qputenv("PATH", "/nonexistent");
        QVERIFY(QStandardPaths::findExecutable("ssh").isEmpty());
    }

    void init() { lab::reset(); }

    void aResearcherWatchesAndEntersAJob()
    {
        writeFile(".ssh/config", readFile(lab::path("ssh_config")));
        WindowDriver app;
        app.window.start({Profile{}});
        auto *host = app.find<QComboBox>("host");
        QCOMPARE(host->count(), 3);
        host->setCurrentIndex(host->findText("lab"));
        app.click("connect");
        EVENTUALLY(app.shows("You have no jobs in the queue"));
        QCOMPARE(ProfileStore().find("lab").value().ssh.host, "lab");

        const QString job = lab::submit("-N2 -w gpu-[01-02] --gres=gpu:8 -J '<b>train</b> & test' -t 90",
                                        "echo first line\n" + lab::untilFinished);
        app.click("refresh");
        app.select("jobsTable", job);
        QCOMPARE(app.cell("jobsTable", job, "Name"), "<b>train</b> & test");
        QCOMPARE(app.cell("jobsTable", job, "State"), "Running");
        QCOMPARE(app.cell("jobsTable", job, "GPUs"), "16");
        QCOMPARE(app.cell("jobsTable", job, "Limit"), "1h 30m");
        EVENTUALLY(app.shows("/home/alice/slurm-" + job + ".out"));
        app.photograph("lab-jobs");

        app.click("showGpus");
        EVENTUALLY(app.charted("Utilisation").contains("median of 16"));
        QCOMPARE(app.charted("Utilisation")["median of 16"].constLast().y(), 93.5);
        QCOMPARE(app.charted("Temperature")["median of 16"].constLast().y(), 63.5);
        QCOMPARE(app.charted("Power").size(), 1);
        QCOMPARE(app.charted("Memory").size(), 1);
        lab::overrideGpus("gpu-02", "7 utilization.gpu 12");
        EVENTUALLY(app.charted("Utilisation").value("gpu-02/7", {QPointF()}).constLast().y() == 12);
        app.photograph("lab-monitoring");

        app.openTab("Logs");
        const auto *log = app.find<ui::LogView>("logView");
        EVENTUALLY(log->buffer() && log->buffer()->end() == 1);
        lab::run("alice", "echo 'a new line' >>slurm-" + job + ".out");
        EVENTUALLY(log->buffer()->end() == 2);
        QCOMPARE(log->buffer()->line(1), "a new line");
        QTest::keyClicks(app.find<QLineEdit>("logSearch"), "LINE");
        EVENTUALLY(app.shows("2 of 2"));
        app.photograph("lab-logs");

        app.openTab("Jobs");
        app.click("shell");
        EVENTUALLY(app.terminalText().contains("alice@gpu-01"));
        app.typeLine("echo job=$SLURM_JOB_ID gpus=$SLURM_STEP_GPUS");
        EVENTUALLY(app.terminalText().contains("job=" + job + " gpus=0,1,2,3,4,5,6,7"));
        app.photograph("lab-shell");
        app.typeLine("exit 5");
        EVENTUALLY(app.shows("The shell has ended."));

        // The second shell is abandoned in the middle of a command.
        app.choose("shellMenu", "gpu-02");
        EVENTUALLY(app.terminalText().contains("alice@gpu-02"));
        app.typeLine("echo busy=$((6*7)); sleep 600");
        EVENTUALLY(app.terminalText().contains("busy=42"));
        app.window.close();
        QVERIFY(app.window.isVisible());
        app.click("go");
        EVENTUALLY(!app.window.isVisible());

        EVENTUALLY(lab::ourSteps(job).isEmpty());
        QCOMPARE(lab::finish(job), "COMPLETED|0:0|0:0");
        QCOMPARE(lab::run("alice", "sacct -nP -o jobname%40 -j " + job + " | grep -c monitor"), "1");
    }

    void anAdministratorLogsInToANode()
    {
        WindowDriver app;
        connectAs(app, "opal", "nodes");
        app.select("nodesTable", "gpu-02");
        app.click("ssh");
        EVENTUALLY(app.terminalText().contains("opal@gpu-02"));
        app.typeLine("stty size; echo job=${SLURM_JOB_ID-none}");
        EVENTUALLY(app.terminalText().contains("job=none"));
        const PtySize size = app.screen().size();
        VERIFY_CONTAINS(app.terminalText(), QString("%1 %2").arg(size.rows).arg(size.columns));

        app.typeLine("yes");
        EVENTUALLY(app.screen().firstLine() > 0);
        QTest::keyClick(app.find<QWidget>("terminal"), Qt::Key_C, Qt::ControlModifier);
        app.typeLine("echo calm=$((6*7))");
        EVENTUALLY(app.terminalText().contains("calm=42"));
    }

    void attachesToAContainerAndCancels()
    {
        const QString plain = lab::submit({});
        const QString job = lab::submit(
            "-N2 -w gpu-[01-02]", "srun -N1 -w gpu-02 enroot start pyxis_web sh -c 'touch up; sleep 600'");
        lab::run("alice", "until [ -e up ]; do sleep 0.1; done");
        WindowDriver app;
        connectAs(app, "alice", {}, plain);
        app.click("attach");
        EVENTUALLY(app.shows("has no running container"));

        app.select("jobsTable", job);
        app.click("attach");
        EVENTUALLY(app.terminalText().contains("@gpu-02"));
        app.typeLine("cat /etc/os-release");
        EVENTUALLY(app.terminalText().contains("Stand-in pyxis_web"));

        app.click("cancel");
        QCOMPARE(app.find<ui::CodeBox>("planCommand")->text(), "scancel " + job);
        QCOMPARE(app.find<QDialog>("planSheet")->focusWidget()->objectName(), "back");
        app.photograph("lab-cancel");
        app.click("go");
        EVENTUALLY(app.shows("Cancelled 1 job."));
        EVENTUALLY(lab::run("alice", "squeue -ho %i") == plain);
    }

    void asksForTheHostKeyAndThePassword()
    {
        const QString config = writeFile("first", "Host bastion\nUserKnownHostsFile ~/new\n"
                                                      + readFile(lab::path("ssh_config")));
        WindowDriver app;
        app.window.start({Profile{.name = "first", .ssh = {.host = "pat@lab", .configFile = config}}});
        VERIFY_CONTAINS(app.find<ui::CodeBox>("fingerprint")->text(), "ssh-ed25519 SHA256:");
        app.photograph("lab-host-key");
        app.click("back");
        EVENTUALLY(app.shows("was not accepted"));
        app.photograph("lab-connect-failed");

        app.click("connect");
        app.click("go");
        QTest::keyClicks(app.find<QLineEdit>("secret"), "correct horse");
        app.photograph("lab-password");
        app.click("go");
        EVENTUALLY(app.shows("You have no jobs in the queue"));
        QVERIFY(!readFile(ProfileStore::defaultPath()).contains("horse"));
    }

    void cleanupTestCase() { lab::reset(); }
};

QTEST_MAIN(MainWindowTest)
#include "main_window_test.moc"
