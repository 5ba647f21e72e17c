#include "slurm/node_plans.h"
#include "support/testing.h"

#include <QRandomGenerator>

using namespace gresdeck;
using namespace gresdeck::slurm;

namespace {

using Nodes = std::vector<Node>;

Node nodeOf(const QString &name, const QString &reason = {})
{
    return {.name = name, .state = reason.isEmpty() ? QString("idle") : QString("drained"), .reason = reason};
}

QList<Result<Plan>> plansThatGiveAReason(const Nodes &nodes, OtherReasons others)
{
    const Snapshot<Job> none;
    return {drainPlan(nodes, none, "firmware", others), downPlan(nodes, none, "firmware", true, others),
            rebootPlan(nodes, none, "firmware", AfterReboot::Resume, others)};
}

} // namespace

/// Which of the selected nodes a change is for.
class NodePlansTest : public QObject
{
    Q_OBJECT

private slots:
    void noChangeReplacesAReasonUnlessAsked()
    {
        const QStringList harmless{"", "firmware", "Not responding"};
        const QStringList reasons = harmless + QStringList{"PSU dead", "NHC: link : Not responding"};
        QRandomGenerator random(22);
        for (int round = 0; round < 100; ++round) {
            Nodes nodes;
            QStringList expected;
            for (int number = random.bounded(5); number >= 0; --number) {
                nodes.push_back(nodeOf(QString("n%1").arg(number), reasons[random.bounded(reasons.size())]));
                if (harmless.contains(nodes.back().reason))
                    expected << nodes.back().name;
            }
            for (const Result<Plan> &plan : plansThatGiveAReason(nodes, OtherReasons::LeaveOut))
                QCOMPARE(plan ? plan->targets : QStringList(), expected);
            for (const Result<Plan> &plan : plansThatGiveAReason(nodes, OtherReasons::Include)) {
                QCOMPARE(plan->targets, namesOf(nodes));
                QCOMPARE(plan->warnings.filter("replaces").isEmpty(), expected == plan->targets);
            }
        }
    }

    void namesOnlyTheJobsOnTheNodesThatChange()
    {
        Snapshot<Job> jobs;
        jobs.add({.id = "7", .nodeList = "n2"});
        const auto plan = downPlan({nodeOf("n1"), nodeOf("n2", "PSU dead")}, jobs, "smoke", false);
        VERIFY_CONTAINS(plan->consequences.join(u'\n'), "no running job");
        QCOMPARE(plan->warnings, QStringList());
    }

    void resumesTheNodesThatAreOutForOneReason()
    {
        const Nodes nodes{nodeOf("a", "PSU dead"), nodeOf("b", "PSU dead"),
                          nodeOf("c", "firmware : reboot issued"), nodeOf("d", "Not responding")};
        QVERIFY(!resumePlan(nodes));
        QVERIFY(!resumePlan({nodes[0]}, OtherReasons::LeaveOut, "firmware"));
        QCOMPARE(resumePlan(nodes, OtherReasons::LeaveOut, "firmware")->targets, (QStringList{"c", "d"}));
        QCOMPARE(resumePlan({nodes[2], nodes[3]})->targets, (QStringList{"c", "d"}));
        QCOMPARE(resumePlan(nodes, OtherReasons::Include)->targets, namesOf(nodes));
    }

    void listsEveryReasonBeforeResuming()
    {
        Nodes nodes;
        for (int number = 0; number < 20; ++number)
            nodes.push_back(nodeOf(QString("n%1").arg(number), QString("fault %1").arg(number)));
        for (const OtherReasons others : {OtherReasons::LeaveOut, OtherReasons::Include})
            QCOMPARE(resumePlan(nodes, others, "fault 3")->consequences.filter("taken out for").size(), 20);
        QCOMPARE(resumePlan(nodes).error().message.count("taken out for"), 20);
    }
};

QTEST_GUILESS_MAIN(NodePlansTest)
#include "node_plans_test.moc"
