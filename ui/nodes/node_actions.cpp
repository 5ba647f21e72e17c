#include "nodes/node_actions.h"

#include "base/text.h"
#include "base/tr.h"
#include "common/plan_sheet.h"
#include "diagnosis/bundle_sheet.h"
#include "slurm/node_plans.h"

namespace gresdeck::ui {
namespace {

tl::unexpected<Error> notYet()
{
    return failure(ErrorKind::Input, Tr::tr("Asking Slurm…"));
}

/// Opens a sheet whose plan needs the query's answer besides the inputs.
template <typename T, typename MakePlan>
PlanSheet *propose(Cluster &cluster, const QString &title, const QList<PlanSheet::Input> &inputs,
                   const slurm::Query<T> &query, const MakePlan &makePlan, QWidget *parent)
{
    const auto answer = std::make_shared<std::optional<Result<T>>>();
    const auto planIfAnswered = [answer, makePlan](const QStringList &values) -> Result<Plan> {
        return *answer ? makePlan(**answer, values) : notYet();
    };
    auto *sheet = new PlanSheet(cluster, inputs, planIfAnswered, parent);
    const auto read = [&cluster, query, answer, sheet] {
        answer->reset();
        ask(cluster.transport(), with(Prompting::Allowed, query), sheet,
            [answer, sheet](const Result<T> &found) {
                answer->emplace(found);
                sheet->reconsider();
            });
    };
    QObject::connect(sheet, &PlanSheet::reopened, sheet, read);
    read();
    sheet->setTitle(Tr::tr("%1 on %2").arg(title, cluster.name()));
    sheet->open();
    return sheet;
}

PlanSheet::Input reasonInput()
{
    return {"reason", Tr::tr("Reason"), Tr::tr("What is wrong? Everyone on the cluster can read this.")};
}

constexpr char include[] = "include";

/// Adds the choice of what becomes of the nodes that have a reason, if there are any. Where all have the
/// same, the user has chosen them already.
QList<PlanSheet::Input> withOthersChoice(QList<PlanSheet::Input> inputs,
                                         const std::vector<slurm::Node> &nodes)
{
    const auto hasReason = [](const slurm::Node &node) { return !slurm::givenReason(node).isEmpty(); };
    if (std::ranges::none_of(nodes, hasReason))
        return inputs;
    PlanSheet::Input choice{
        .name = "otherReasons",
        .label = Tr::tr("Already out"),
        .choices = {Tr::tr("Leave them as they are"), Tr::tr("Include them, and replace their reasons")},
        .keys = {"leave", include}};
    if (std::ranges::all_of(nodes, hasReason) && slurm::givenReasons(nodes).size() == 1) {
        std::ranges::reverse(choice.choices);
        std::ranges::reverse(choice.keys);
    }
    return inputs << choice;
}

slurm::OtherReasons othersIn(const QString &value)
{
    return value == QString(include) ? slurm::OtherReasons::Include : slurm::OtherReasons::LeaveOut;
}

} // namespace

void proposeDrain(Cluster &cluster, const QStringList &nodes, QWidget *parent)
{
    const auto makePlan = [&cluster, nodes](const slurm::JobsOnNodes &jobs, const QStringList &values) {
        return slurm::drainPlan(cluster.nodes().rows(nodes), jobs, values[0], othersIn(values.value(1)));
    };
    propose(cluster, Tr::tr("Drain nodes"), withOthersChoice({reasonInput()}, cluster.nodes().rows(nodes)),
            slurm::listJobsOn(nodes), makePlan, parent);
}

void proposeResume(Cluster &cluster, const QStringList &nodes, QWidget *parent)
{
    QList<PlanSheet::Input> inputs;
    if (const QStringList reasons = slurm::givenReasons(cluster.nodes().rows(nodes)); reasons.size() > 1) {
        PlanSheet::Input choice{.name = "resumeReason",
                                .label = Tr::tr("Resume those out for"),
                                .choices = {Tr::tr("Choose a reason")},
                                .keys = {"none"}};
        for (const QString &reason : reasons) {
            choice.choices << oneLine(reason.left(60));
            choice.keys << "reason:" + reason;
        }
        choice.choices << Tr::tr("Any reason");
        choice.keys << include;
        inputs << choice;
    }
    const auto makePlan = [&cluster, nodes](const QStringList &values) {
        const QString key = values.value(0);
        return slurm::resumePlan(cluster.nodes().rows(nodes), othersIn(key), key.section(u':', 1));
    };
    auto *sheet = new PlanSheet(cluster, inputs, makePlan, parent);
    if (!inputs.isEmpty()) {
        sheet->setTitle(Tr::tr("%1 on %2").arg(Tr::tr("Resume nodes"), cluster.name()));
        sheet->backButton()->setDefault(true);
    }
    sheet->open();
}

void proposeReboot(Cluster &cluster, const QStringList &nodes, QWidget *parent)
{
    const PlanSheet::Input after{.name = "afterReboot",
                                 .label = Tr::tr("Afterwards"),
                                 .choices = {Tr::tr("Return to service"), Tr::tr("Stay down")},
                                 .keys = {"resume", "down"}};
    const auto makePlan = [&cluster, nodes](const slurm::JobsOnNodes &jobs, const QStringList &values) {
        return slurm::rebootPlan(cluster.nodes().rows(nodes), jobs, values[0],
                                 values[1] == u"resume" ? slurm::AfterReboot::Resume
                                                        : slurm::AfterReboot::StayDown,
                                 othersIn(values.value(2)));
    };
    PlanSheet *sheet = propose(cluster, Tr::tr("Reboot nodes"),
                               withOthersChoice({reasonInput(), after}, cluster.nodes().rows(nodes)),
                               slurm::listJobsOn(nodes), makePlan, parent);
    sheet->backButton()->setDefault(true);
    QObject::connect(
        sheet, &PlanSheet::bundleRequested, sheet,
        [&cluster, sheet](const QStringList &targets) { offerBundle(cluster, {.nodes = targets}, sheet); });
}

void proposeDown(Cluster &cluster, const QStringList &nodes, QWidget *parent)
{
    const auto isEager = std::make_shared<std::optional<bool>>();
    const auto makePlan = [&cluster, nodes, isEager](const slurm::JobsOnNodes &jobs,
                                                     const QStringList &values) {
        return *isEager ? slurm::downPlan(cluster.nodes().rows(nodes), jobs, values[0], **isEager,
                                          othersIn(values.value(1)))
                        : notYet();
    };
    PlanSheet *sheet = propose(cluster, Tr::tr("Set nodes down"),
                               withOthersChoice({reasonInput()}, cluster.nodes().rows(nodes)),
                               slurm::listJobsOn(nodes), makePlan, parent);
    sheet->backButton()->setDefault(true);
    ask(cluster.transport(), with(Prompting::Allowed, slurm::findEagerReturn()), sheet,
        [isEager, sheet](const Result<bool> &found) {
            *isEager = found.value_or(true);
            sheet->reconsider();
        });
}

void proposePartitionState(Cluster &cluster, const QStringList &partitions, QWidget *parent)
{
    const PlanSheet::Input state{.name = "partitionState",
                                 .label = Tr::tr("New state"),
                                 .choices = {Tr::tr("Draining"), Tr::tr("Down"), Tr::tr("Up")},
                                 .keys = {"DRAIN", "DOWN", "UP"}};
    const auto makePlan = [](const Result<Snapshot<slurm::Partition>> &all,
                             const QStringList &values) -> Result<Plan> {
        if (!all)
            return failure(all.error());
        if (const slurm::Partition *partition = all->find(values[0]))
            return slurm::partitionPlan(*partition, values[1]);
        return failure(ErrorKind::Input, Tr::tr("The cluster has no partition “%1”.").arg(values[0]));
    };
    PlanSheet *sheet =
        propose(cluster, Tr::tr("Change a partition"),
                {{.name = "partitionName", .label = Tr::tr("Partition"), .choices = partitions}, state},
                slurm::listPartitions(), makePlan, parent);
    sheet->backButton()->setDefault(true);
    // The overview reads the partitions only rarely by itself.
    QObject::connect(sheet, &PlanSheet::succeeded, &cluster, &Cluster::refresh);
}

} // namespace gresdeck::ui
