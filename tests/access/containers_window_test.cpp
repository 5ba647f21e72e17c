#include "support/cli.h"
#include "support/lab.h"
#include "support/window_driver.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QTabBar>

using namespace gresdeck;
using namespace gresdeck::testing;

namespace {

/// A job on gpu-01 and gpu-02, whose body has started these containers, each "NODE NAME SECONDS".
/// Before Slurm 22.05, steps overlap only if they take no memory.
QString submitWith(const QStringList &containers)
{
    QString body = "export MARK=from-job\n";
    for (const QString &container : containers) {
        const QStringList words = container.split(u' ');
        body += QString("srun --overlap --mem=0 -N1 -n1 -w %1 enroot start pyxis_%2 sh -c 'touch up-%1-%2; "
                        "while [ %3 != 0 ] && [ ! -e finish-$SLURM_JOB_ID ]; do sleep 0.2; done' &\n")
                    .arg(words[0], words[1], words[2]);
    }
    lab::run("alice", "rm -rf up-* /run/lock/enroot-*-$UID");
    QString job = lab::submit("-N2 -w gpu-[01-02]", body + lab::untilFinished + "; wait");
    lab::run(
        "alice",
        QString("until [ $(ls up-* | wc -l) = %1 ]; do sleep 0.1; done; sleep 0.3").arg(containers.size()));
    return job;
}

void open(WindowDriver &app, const QString &job)
{
    app.window.start({Profile{.name = "lab", .ssh = lab::target()}, {}, job});
}

void installPyxis()
{
    lab::run("root", "ln -sf pyxis /usr/local/bin/srun");
}

} // namespace

/// Containers through the real window and real Slurm, with stand-ins for Enroot and Pyxis.
class ContainersWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }
    void init() { lab::reset(); }

    void attachesWhereTheContainerRunsAndSaysWhereThatIs()
    {
        const QString job = submitWith({"gpu-02 web 1"});
        WindowDriver app;
        open(app, job);
        app.choose("attachMenu", "gpu-01");
        EVENTUALLY(
            app.shows("no running container on gpu-01. Each node has its own containers. Attach on gpu-02."));
        app.click("attach");
        EVENTUALLY(app.terminalText().contains("@gpu-02"));
        QCOMPARE(app.find<QTabBar>("shellTabs")->tabText(0), job + " · gpu-02 · web (Stand-in pyxis_web)");
        app.typeLine(". /etc/os-release; echo $PRETTY_NAME $MARK; exit 2");
        EVENTUALLY(app.terminalText().contains("Stand-in pyxis_web from-job"));
        EVENTUALLY(lab::ourSteps(job).isEmpty());
        QCOMPARE(lab::finish(job), "COMPLETED|0:0|0:0");
    }

    void findsTheContainerOfAHeterogeneousPart()
    {
        // Slurm 20.11.4 refuses one step for both parts.
        const QString srun =
            lab::isAtLeast(22, 5) ? QString("srun sleep 600 :") : QString("srun --het-group=1");
        const QString job = lab::submit(
            "-w gpu-01 : -w gpu-02", srun + " enroot start pyxis_worker sh -c 'touch up-worker; sleep 600'",
            lab::Wait::No);
        lab::run("alice", "until [ -e up-worker ]; do sleep 0.1; done; rm up-worker");
        WindowDriver app;
        open(app, job + "+1");
        app.click("attach");
        EVENTUALLY(app.terminalText().contains("root@gpu-02"));
    }

    void fallsBackToShWhereThereIsNoBash()
    {
        const QString job =
            lab::submit({}, "mkdir -p slim; ln -sf /bin/sh /bin/sleep /bin/cat slim\n"
                            "srun enroot start pyxis_slim env PATH=$PWD/slim sh -c ': >slim/up; sleep 600'");
        lab::run("alice", "until [ -e slim/up ]; do sleep 0.1; done; rm slim/up");
        WindowDriver app;
        open(app, job);
        app.click("attach");
        EVENTUALLY(app.terminalText().contains(u'#'));
        app.typeLine("echo shell=$0 bash=${BASH_VERSION-none}");
        EVENTUALLY(app.terminalText().contains("shell=sh bash=none"));
    }

    void removesAStaleContainerUnlessItHasStartedMeanwhile()
    {
        const QString job =
            submitWith({"gpu-01 train 1", "gpu-02 train 1", "gpu-01 old 0", "gpu-02 old 0", "gpu-02 back 0"});
        const auto listed = [&job] {
            return lab::run("alice", "srun --overlap --mem=0 --jobid " + job + " -N2 -n2 enroot list -f");
        };
        WindowDriver app;
        open(app, job);
        app.choose("jobMenu", "Containers…");
        app.find<QWidget>("attach:train");
        app.photograph("lab-containers");

        app.click("remove:back");
        lab::run("alice", "srun --overlap --mem=0 --jobid " + job
                              + " -N1 -n1 -w gpu-02 enroot start pyxis_back sh -c 'touch up-again; "
                                "while [ -e up-again ]; do sleep 0.1; done' </dev/null >/dev/null 2>&1 "
                                "&\nuntil [ -e up-again ]; do sleep 0.1; done");
        app.click("go");
        EVENTUALLY(app.shows("The container may be running, so it was not removed."));
        VERIFY_CONTAINS(listed(), "pyxis_back");
        app.click("back");
        app.find<QWidget>("attach:back");
        lab::run("alice", "rm up-again; while [ $(squeue -hs | wc -l) -gt 3 ]; do sleep 0.1; done");

        lab::intercept("stat", "[ $1 != -fc ] || { echo nfs; exit; }");
        app.click("remove:old");
        app.click("go");
        EVENTUALLY(app.shows("is on a shared disk"));
        lab::intercept("stat", {});
        app.click("back");

        app.click("remove:old");
        QVERIFY(app.shows("Its files on gpu-[01-02] are deleted"));
        app.photograph("lab-remove");
        QCOMPARE(listed().count("pyxis_old"), 2);
        app.click("go");
        EVENTUALLY(app.shows("Removed old from gpu-[01-02]."));
        QCOMPARE(listed().count("pyxis_old"), 0);
        QCOMPARE(listed().count("pyxis_train"), 2);
        app.click("back");

        app.choose("attach:trainMenu", "gpu-02");
        EVENTUALLY(app.terminalText().contains("@gpu-02"));
        app.typeLine("exit");
        EVENTUALLY(lab::ourSteps(job).isEmpty());
        QCOMPARE(lab::finish(job), "COMPLETED|0:0|0:0");
    }

    void startsAFreshContainerOrSaysWhyNot()
    {
        const QString job = submitWith({"gpu-01 train 1"});
        WindowDriver app;
        open(app, job);
        const auto start = [&app](const QString &image) {
            app.choose("jobMenu", "Containers…");
            QTest::keyClicks(app.find<QLineEdit>("image"), image);
            app.click("go");
        };
        lab::run("alice", "echo hsqs >tiny.sqsh");
        start("/home/alice/tiny.sqsh");
        EVENTUALLY(app.shows("This cluster has no Pyxis"));

        installPyxis();
        app.click("shellBannerAction");
        EVENTUALLY(app.terminalText().contains("@gpu-01"));
        QVERIFY(app.shows("nothing of the running job is in here"));
        app.typeLine("cat /etc/os-release; echo mark=$MARK$(env | grep -i ^gresdeck).");
        EVENTUALLY(app.terminalText().contains("Stand-in pyxis_" + job + u'.')
                   && app.terminalText().contains("mark=."));
        app.photograph("lab-fresh");
        // It is not one of the job's own, or there would be a choice.
        app.click("attach");
        EVENTUALLY(app.find<QTabBar>("shellTabs")->tabText(1).contains("train"));
    }

    void leavesTheExitCodesWhenAnImageCannotBeStarted()
    {
        const QString job = lab::submit("-w gpu-01", lab::untilFinished);
        installPyxis();
        const auto start = [&job](const QString &image) {
            return asText(alice({"exec", job, "--image", image, "--", "true"}).errors);
        };
        VERIFY_CONTAINS(start("/absent.sqsh"), "The image /absent.sqsh does not exist on gpu-01");
        VERIFY_CONTAINS(start("/etc/hosts"), "is not a SquashFS image");
        VERIFY_CONTAINS(start("mistyped:1"), "Enroot cannot import the image mistyped:1");
        QCOMPARE(lab::finish(job), "COMPLETED|0:0|0:0");
    }

    void asksPyxisWhereEnrootIsNotOnThePath()
    {
        const QString job = submitWith({"gpu-02 train 1"});
        installPyxis();
        lab::run("root", "install -D /usr/local/bin/{pyxis,enroot} -t /run/hidden; mkdir -p /run/only; ln "
                         "-sf /run/hidden/pyxis /run/only/srun\n"
                         "sed -i 's|dirname \"$0\"|echo /run/hidden|' /run/hidden/pyxis");
        const auto exec = [&job](const QString &node) {
            return execute(QCoreApplication::applicationDirPath() + "/../bin/gresdeck-cli",
                           {"-F", lab::path("ssh_config"), "-H", "lab", "--setup", "PATH=/run/only:/usr/bin",
                            "exec", job, "--node", node, "--container", "train", "--", "cat",
                            "/etc/os-release"});
        };
        VERIFY_CONTAINS(exec("gpu-02"), "Stand-in pyxis_train");
        VERIFY_CONTAINS(exec("gpu-01"), "The container train is not running on gpu-01.");
        QCOMPARE(lab::finish(job), "COMPLETED|0:0|0:0");
    }

    void runsInTheContainerOfEachNode()
    {
        const QString job = submitWith({"gpu-01 train 1", "gpu-02 train 1", "gpu-02 side 1"});
        WindowDriver app;
        open(app, job);
        app.choose("jobMenu", "Run on all nodes");
        auto *place = app.find<QComboBox>("runPlace");
        place->setCurrentIndex(1);
        app.find<QLineEdit>("runLine")->setText("cat /etc/os-release; echo $MARK");
        app.click("run");
        EVENTUALLY(app.shows("The job runs several containers: train, side."));

        place->setCurrentText("In train");
        app.click("run");
        EVENTUALLY(app.find<QListWidget>("runGroups")->item(0)->text().contains("2 nodes  ·  succeeded"));
        QCOMPARE(app.find<QPlainTextEdit>("runOutput")->toPlainText(),
                 "PRETTY_NAME=\"Stand-in pyxis_train\"\nfrom-job");
        EVENTUALLY(app.find<QWidget>("run")->property("text") != "Stop");
        place->setCurrentText("In side");
        app.click("run");
        EVENTUALLY(
            app.find<QListWidget>("runGroups")->item(0)->text().contains("no such container  ·  gpu-01"));
    }

    void cleanupTestCase() { lab::reset(); }
};

QTEST_MAIN(ContainersWindowTest)
#include "containers_window_test.moc"
