#include "slurm/node_plans.h"
#include "support/testing.h"

#include <QRandomGenerator>

using namespace gresdeck;
using namespace gresdeck::slurm;

namespace {

using Nodes = std::vector<Node>;

Node nodeOf(const QString &name, const QString &reason = {}, qint64 at = 0)
{
    return {.name = name,
            .state = reason.isEmpty() ? QString("idle") : QString("drained"),
            .reason = reason,
            .reasonAt = QDateTime::fromSecsSinceEpoch(at)};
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
        const auto resumed = [](const Nodes &nodes) { return resumePlan(nodes)->targets.join(u' '); };
        QCOMPARE(resumed({nodeOf("a", "PSU dead", 1), nodeOf("b", "firmware", 2)}), "b");
        QCOMPARE(resumed({nodeOf("a", "PSU dead", 3), nodeOf("b", "firmware", 2),
                          nodeOf("c", "firmware : reboot issued", 2), nodeOf("d", "Not responding", 4)}),
                 "b c d");
    }

    void listsEveryReasonBeforeResuming()
    {
        Nodes nodes;
        for (int number = 0; number < 20; ++number)
            nodes.push_back(nodeOf(QString("n%1").arg(number), QString("fault %1").arg(number)));
        for (const OtherReasons others : {OtherReasons::LeaveOut, OtherReasons::Include})
            QCOMPARE(resumePlan(nodes, others)->consequences.filter("taken out for").size(), 20);
    }
};

QTEST_GUILESS_MAIN(NodePlansTest)
#include "node_plans_test.moc"
