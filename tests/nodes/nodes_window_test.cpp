#include "base/text.h"
#include "nodes/node_map.h"
#include "overview/figures.h"
#include "slurm/node_events.h"
#include "support/cli.h"
#include "support/window_driver.h"
#include "widgets/code_box.h"
#include "widgets/data_table.h"

using namespace gresdeck;
using namespace gresdeck::testing;
using slurm::Tone;

namespace {

void connectAs(WindowDriver &app, const QString &user)
{
    app.window.start({Profile{.name = "lab", .ssh = lab::target(user)}, "nodes"});
}

QString scontrolNode(const QString &node)
{
    return lab::run("alice", "scontrol show node " + node);
}

QString selection(WindowDriver &app)
{
    return app.find<ui::DataTable>("nodesTable")->selectedKeys().join(u' ');
}

void typeHostlist(WindowDriver &app, const QString &text)
{
    auto *field = app.find<QLineEdit>("hostlist");
    EVENTUALLY(field->isEnabled());
    field->setText(text);
    QTest::keyClick(field, Qt::Key_Return);
}

/// Opens a plan, and returns its command.
QString propose(WindowDriver &app, const QString &button, const QString &reason = {})
{
    app.click(button);
    if (!reason.isEmpty())
        QTest::keyClicks(app.find<QLineEdit>("reason"), reason);
    return app.find<ui::CodeBox>("planCommand")->text();
}

void carryOut(WindowDriver &app, const QString &outcome)
{
    app.click("go");
    EVENTUALLY(app.shows(outcome));
    app.click("back");
}

void chooseIn(WindowDriver &app, const QString &choice, const QString &text)
{
    app.find<QComboBox>(choice)->setCurrentText(text);
}

QString figure(WindowDriver &app, const QString &table, int row, int column)
{
    const auto *view = app.find<ui::FigureTable>(table);
    return view->figureAt(view->model()->index(row, column)).text;
}

int samplersRunning()
{
    return lab::run("root", "pgrep -cf 'gresdeck-[s]ampler'").toInt();
}

} // namespace

/// The Nodes tab, against real Slurm.
class NodesWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }
    void init() { lab::reset(); }

    void anAdministratorDrainsAndResumes()
    {
        const QString job = lab::submit("-w gpu-02 --gres=gpu:2 -J '<b>train'");
        WindowDriver app;
        connectAs(app, "opal");
        app.select("nodesTable", "gpu-02");
        QCOMPARE(app.cell("nodesTable", "gpu-02", "GPUs"), "2 / 8");
        QVERIFY(!app.find<QWidget>("resume")->isEnabled());

        QCOMPARE(propose(app, "drain", "k8s: cordon; $x"),
                 "scontrol update NodeName=gpu-02 State=DRAIN 'Reason=k8s: cordon; $x'");
        QVERIFY(app.shows("1 running job will continue:\n• Job " + job + " “<b>train” (alice)"));
        QVERIFY(!scontrolNode("gpu-02").contains("DRAIN"));
        carryOut(app, "Slurm now reports gpu-02: draining.");
        VERIFY_CONTAINS(scontrolNode("gpu-02"), "Reason=k8s: cordon; $x [opal@");
        EVENTUALLY(app.cell("nodesTable", "gpu-02", "State") == "Draining");

        QCOMPARE(propose(app, "resume"), "scontrol update NodeName=gpu-02 State=RESUME");
        QVERIFY(app.shows("gpu-02: SUNK's Syncer owns this drain"));
        QCOMPARE(app.find<QDialog>("planSheet")->focusWidget()->objectName(), "back");
        app.photograph("lab-resume");
        carryOut(app, "Returned gpu-02 to service. Slurm now reports gpu-02: mixed");
        QVERIFY(!scontrolNode("gpu-02").contains("DRAIN"));
        EVENTUALLY(app.cell("nodesTable", "gpu-02", "State").startsWith("Mixed"));

        propose(app, "reboot", "driver");
        carryOut(app, "slurm.conf has no RebootProgram. gpu-02 did not change");
        QCOMPARE(lab::run("alice", "squeue -ho %T -j " + job), "RUNNING");

        app.click("nodeSection2");
        QCOMPARE(figure(app, "nodeJobs", 0, 1), "<b>train");
        app.photograph("lab-node-jobs");
        auto *jobs = app.find<ui::FigureTable>("nodeJobs");
        jobs->setCurrentCell(0, 0);
        QTest::keyClick(jobs, Qt::Key_Return);
        EVENTUALLY(app.find<ui::DataTable>("jobsTable")->selectedKeys() == QStringList{job});
    }

    void setsDownOnlyTheJobsThatWereShown()
    {
        const QString first = lab::submit("-w gpu-02 --gres=gpu:2 --no-requeue");
        const QString bystander = lab::submit("-w gpu-01");
        WindowDriver app;
        connectAs(app, "opal");
        typeHostlist(app, "gpu-[02-03]");
        QCOMPARE(propose(app, "setDown", "smoke"),
                 "scontrol update 'NodeName=gpu-[02-03]' State=DRAIN Reason=smoke &&\n"
                 "scontrol update 'NodeName=gpu-[02-03]' State=DOWN Reason=smoke");
        app.click("exactCommandFold");
        VERIFY_CONTAINS(app.find<ui::CodeBox>("exactCommand")->text(),
                        "update 'NodeName=gpu-[02-03]' Reason=smoke");
        app.photograph("lab-exact-command");
        QVERIFY(app.shows("1 running job will be killed:\n• Job " + first));

        const QString second = lab::submit("-w gpu-03 --no-requeue");
        app.click("go");
        EVENTUALLY(app.shows("Nothing was changed: job " + second + " has started on gpu-03"));
        QCOMPARE(lab::run("alice", "squeue -ht R | wc -l"), "3");
        app.click("planOutcomeAction");
        EVENTUALLY(app.shows("2 running jobs will be killed"));
        app.photograph("lab-set-down");
        carryOut(app, "Set gpu-[02-03] down. Slurm now reports gpu-");
        // The test cluster has ReturnToService=2, under which a node that was only set down is back at once.
        EVENTUALLY(lab::run("alice", "sinfo -hp h100 -n gpu-[02-03] -o '%T %E'") == "drained smoke");
        QCOMPARE(lab::run("alice", "squeue -ht R -o %i"), bystander);
    }

    void rebootsWhenIdleAndChangesAPartition()
    {
        lab::configure("RebootProgram=/bin/true");
        const QString job = lab::submit("-w gpu-02");
        WindowDriver app;
        connectAs(app, "opal");
        typeHostlist(app, "gpu-02 gpu-03");
        QCOMPARE(propose(app, "reboot", "new driver"),
                 "scontrol reboot ASAP NextState=RESUME 'Reason=new driver' 'gpu-[02-03]'");
        carryOut(app, "Slurm now reports gpu-02: draining, rebooting; gpu-03: reboot");
        VERIFY_CONTAINS(scontrolNode("gpu-02"),
                        lab::isAtLeast(21, 8) ? QString("REBOOT_REQUESTED") : QString("MIXED@"));
        // Slurm adds to the reason when it issues the reboot.
        EVENTUALLY(scontrolNode("gpu-03").contains("reboot issued"));
        app.click("refresh");
        EVENTUALLY(app.cell("nodesTable", "gpu-03", "Reason").contains("reboot issued"));
        propose(app, "resume");
        QVERIFY(app.shows("This cancels the reboot of gpu-[02-03]"));
        carryOut(app, "Returned gpu-[02-03] to service.");
        QVERIFY(!scontrolNode("gpu-[02-03]").contains("REBOOT"));

        const std::pair<QString, QString> states[] = {{"Draining", "drain"}, {"Down", "down"}, {"Up", "up"}};
        for (const auto &[label, state] : states) {
            app.click("changePartition");
            chooseIn(app, "partitionState", label);
            app.find<QWidget>("planCommand");
            app.photograph("lab-partition");
            carryOut(app, QString("Slurm now reports h100: %1.").arg(state));
            QCOMPARE(lab::run("alice", "sinfo -hp h100 -o %a"), state);
        }
        QCOMPARE(lab::run("alice", "squeue -ho %T -j " + job), "RUNNING");
    }

    void leavesOutANodeThatIsOutForAnotherReason()
    {
        const QString states = "sinfo -hN -p h100 -o '%N %T %E'";
        lab::run("opal", "scontrol update NodeName=gpu-02 State=DRAIN Reason='PSU dead'");
        WindowDriver app;
        connectAs(app, "opal");
        typeHostlist(app, "gpu-[01-03]");
        VERIFY_CONTAINS(propose(app, "drain", "firmware"), "NodeName=gpu-[01,03]");
        QVERIFY(app.shows("left as they are:\ngpu-02: taken out for “PSU dead”"));
        chooseIn(app, "otherReasons", "Include them, and replace their reasons");
        QVERIFY(app.shows("gpu-02: this replaces the reason “PSU dead”."));
        chooseIn(app, "otherReasons", "Leave them as they are");
        app.photograph("lab-drain-others");
        carryOut(app, "Left out: gpu-02.");
        QCOMPARE(lab::run("alice", states),
                 "gpu-01 drained firmware\ngpu-02 drained PSU dead\ngpu-03 drained firmware");

        EVENTUALLY(app.cell("nodesTable", "gpu-03", "State") == "Drained");
        app.click("resume");
        EVENTUALLY(app.shows("Choose which reason no longer holds."));
        app.photograph("lab-resume-undecided");
        chooseIn(app, "resumeReason", "firmware");
        QVERIFY(app.shows("gpu-[01,03]: taken out for “firmware”")
                && app.shows("gpu-02: taken out for “PSU dead”"));
        app.photograph("lab-resume-others");
        carryOut(app, "Slurm now reports gpu-[01,03]: idle.");
        EVENTUALLY(app.cell("nodesTable", "gpu-03", "State") != "Drained");
        QCOMPARE(app.cell("nodesTable", "gpu-03", "State"), "Idle");
        QCOMPARE(lab::run("alice", states), "gpu-01 idle none\ngpu-02 drained PSU dead\ngpu-03 idle none");
    }

    void namesTheNodesThatDidNotChange()
    {
        // A site's wrapper that drops a node, and reports success.
        lab::intercept("scontrol", R"([ "$1" = update ] && shift 2 && set -- update NodeName=gpu-01 "$@")");
        const Reply reply = admin({"drain", "gpu-[01-02]", "--reason", "Low RealMemory", "--yes"});
        VERIFY_CONTAINS(reply.errors,
                        "gpu-02 did not change as asked. Slurm now reports gpu-01: drained; gpu-02: idle.");
        QCOMPARE(reply.status, 1);
        VERIFY_CONTAINS(admin({"resume", "gpu-01", "--dry-run"}).output, "will come straight back");
    }

    void anOrdinaryUserIsRefusedInPlainWords()
    {
        WindowDriver app;
        connectAs(app, "alice");
        app.select("nodesTable", "gpu-01");
        EVENTUALLY(app.shows("Only Slurm administrators can change nodes"));
        for (const QString &name : QStringList{"drain", "resume", "reboot", "setDown", "changePartition"})
            QVERIFY(!app.find<QWidget>(name)->isEnabled());
        app.photograph("lab-refused");

        lab::intercept("sacctmgr", "echo Operator; exit");
        app.click("refresh");
        EVENTUALLY(app.shows("You are a Slurm operator."));

        // Without accounting the role is not known, and Slurm decides.
        lab::intercept("sacctmgr", "exit 1");
        app.click("refresh");
        propose(app, "drain", "mine now");
        carryOut(app, "You do not have permission to change nodes. gpu-01 did not change");
        VERIFY_CONTAINS(scontrolNode("gpu-01"), "State=IDLE ");
    }

    void listsEarlierDrainsWhateverTheirReasons()
    {
        const QStringList reasons{"fan|a\n1700000000|Unknown|DOWN|root(0)|forged",
                                  u'<' + awkwardText(3) + u'>'};
        const auto query = slurm::listNodeEvents("gpu-03");
        const auto newest = [&query] {
            return query.parse(lab::run("alice", query.command.text() + "; echo .").chopped(1).toUtf8())
                .value()
                .value(0);
        };
        for (const QString &reason : reasons) {
            // Accounting keeps one event a second.
            lab::run("opal", "scontrol update NodeName=gpu-03 State=RESUME; sleep 1; scontrol update "
                             "NodeName=gpu-03 State=DRAIN "
                                 + quoted("Reason=" + reason));
            EVENTUALLY(newest().reason.left(4) == reason.left(4));
            QCOMPARE(newest().user, "opal");
            QVERIFY(!newest().endedAt.isValid());
        }
        WindowDriver app;
        connectAs(app, "alice");
        app.select("nodesTable", "gpu-03");
        app.click("nodeSection3");
        EVENTUALLY(app.shows("Drained since then, by opal: <"));
        QVERIFY(app.shows("by opal: " + oneLine(reasons[0]).left(12)));
        QVERIFY(!app.shows("by root: forged"));
        app.photograph("lab-node-drains");
    }

    void sharesOneSelection()
    {
        WindowDriver app;
        app.window.start({Profile::demo(), "nodes"});
        auto *map = app.find<ui::NodeMap>("nodeMap");
        EVENTUALLY(map->nodesInView().size() == 32);
        app.select("nodesTable", "gpu-003");
        QTest::keyClick(map, Qt::Key_Right);
        QTest::keyClick(map, Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(selection(app), "gpu-004 gpu-005");
        QTest::keyClick(map, Qt::Key_Up);
        QCOMPARE(selection(app), "gpu-029");
        QTest::mousePress(map->viewport(), Qt::LeftButton, {}, {60, 12});
        QTest::mouseMove(map->viewport(), {112, 12});
        QTest::mouseRelease(map->viewport(), Qt::LeftButton, {}, {112, 12});
        QCOMPARE(selection(app), "gpu-025 gpu-026 gpu-027");

        // A node that the filter hides can still be selected.
        app.find<QLineEdit>("nodesFilter")->setText("state:down");
        EVENTUALLY(app.shows("1 of 32"));
        app.photograph("nodes-filtered");
        typeHostlist(app, "gpu-[016-017],gpu-023");
        EVENTUALLY(selection(app) == "gpu-016 gpu-017 gpu-023");
        typeHostlist(app, "gpu-[031-034]");
        QVERIFY(app.shows("The cluster has no node named gpu-[033-034]."));
        QCOMPARE(selection(app), "");

        typeHostlist(app, "gpu-002");
        chooseIn(app, "mapColouring", "Utilisation");
        app.click("nodeSection1");
        EVENTUALLY(map->shades().of({.name = "gpu-002"}).strength && figure(app, "nodeGpus", 7, 0) == "7");
        app.photograph("nodes-utilisation");

        typeHostlist(app, "gpu-[001-021]");
        app.window.resize(1024, 640);
        propose(app, "setDown", "water");
        chooseIn(app, "otherReasons", "Include them, and replace their reasons");
        app.photograph("nodes-down-small");
        carryOut(app, "Slurm now reports gpu-[001-021]: down.");
        typeHostlist(app, "gpu-017");
        chooseIn(app, "mapColouring", "Allocation");
        app.click("nodeSection3");
        EVENTUALLY(app.shows("NHC: GPU 3"));
        app.photograph("nodes-small");
    }

    void samplesOnlyWhatIsInView()
    {
        lab::overrideGpus("gpu-02", "5 temperature.gpu 91\n5 ecc.errors.uncorrected.volatile.total 2");
        lab::overrideGpus("gpu-03", "fail 9 NVIDIA-SMI has failed");
        const int logins = lab::countInSshdLog("gpu-02", "Accepted");
        WindowDriver app;
        connectAs(app, "opal");
        app.select("nodesTable", "gpu-02");
        auto *map = app.find<ui::NodeMap>("nodeMap");
        const auto shade = [map](const QString &name) { return map->shades().of({.name = name}); };
        chooseIn(app, "mapColouring", "Allocation");
        QCOMPARE(lab::countInSshdLog("gpu-02", "Accepted"), logins);

        chooseIn(app, "mapColouring", "Temperature");
        EVENTUALLY(shade("gpu-02").tone == Tone::Failed && shade("gpu-01").tone == Tone::Busy);
        EVENTUALLY(app.shows("gpu-03"));
        QVERIFY(shade("gpu-03") == Shade());
        QVERIFY(app.shows("Source: SSH"));
        app.click("nodeSection1");
        EVENTUALLY(figure(app, "nodeGpus", 5, 3) == "91 °C");
        EVENTUALLY(app.shows("2 on GPU 5"));
        app.photograph("lab-node-gpus");
        QVERIFY(samplersRunning() > 0);

        app.openTab("Jobs");
        EVENTUALLY(samplersRunning() == 0);
        app.openTab("Nodes");
        app.click("chartNodes");
        EVENTUALLY(app.charted("Temperature").contains("gpu-02/5"));
    }

    void mapsTenThousandNodes()
    {
        lab::intercept(
            "sinfo",
            R"(case "$*" in *--Format*) /usr/bin/sinfo "$@" | awk '/^gpu-02/ { for (i = 0; i < 10000; i++) {
            row = sprintf("r%02dn%03d", i / 500, i % 500) substr($0, 7); sub(/idle/, i % 97 ? i % 5 ? "mixed" : "idle" : "down", row); print row } }'; exit; esac)");
        WindowDriver app;
        connectAs(app, "alice");
        auto *map = app.find<ui::NodeMap>("nodeMap");
        EVENTUALLY(!map->nodesInView().empty() && app.shows("10,000 of 10,000"));
        QVERIFY(map->nodesInView().size() < 10'000);
        QTest::keyClick(map, Qt::Key_End);
        QCOMPARE(selection(app), "r19n499");
        QCOMPARE(map->nodesInView().back()->name, "r19n499");
        chooseIn(app, "mapGrouping", "Name");
        app.photograph("nodes-many");
        QTest::keyClick(map, Qt::Key_A, Qt::ControlModifier);
        QVERIFY(app.shows("10000 nodes"));
    }

    // Last, since nothing powers the node up again.
    void showsWhichNodesArePoweredOff()
    {
        lab::configure(
            "SuspendProgram=/bin/true\nResumeProgram=/bin/true\nSuspendTime=3600\nSuspendTimeout=1");
        lab::run("root", "scontrol update NodeName=gpu-03 State=POWER_DOWN\n"
                         "until sinfo -hn gpu-03 -o %T | grep -q '~'; do sleep 0.2; done");
        WindowDriver app;
        connectAs(app, "alice");
        app.select("nodesTable", "gpu-03");
        QCOMPARE(app.cell("nodesTable", "gpu-03", "State"), "Idle, powered off");
        const auto *map = app.find<ui::NodeMap>("nodeMap");
        const auto shade = [map](const QString &name) {
            const auto nodes = map->nodesInView();
            return map->shades().of(**std::ranges::find(nodes, name, &slurm::Node::name));
        };
        app.photograph("lab-powered-off");
        for (const QString &colouring : QStringList{"State", "Allocation"}) {
            chooseIn(app, "mapColouring", colouring);
            QVERIFY(shade("gpu-03") != shade("gpu-02") && shade("gpu-03") != Shade());
        }
        app.find<QLineEdit>("nodesFilter")->setText("state:off");
        EVENTUALLY(app.shows("1 of 3"));
    }
};

QTEST_MAIN(NodesWindowTest)
#include "nodes_window_test.moc"
