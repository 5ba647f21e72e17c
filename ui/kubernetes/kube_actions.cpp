#include "kubernetes/kube_actions.h"

#include "base/tr.h"
#include "common/plan_sheet.h"
#include "kubernetes/live/plan_inputs.h"

namespace gresdeck::ui {
namespace {

using MakePlan = std::function<Result<Plan>(const kube::PlanInputs &, const QStringList &values)>;

void propose(Cluster &cluster, const QString &title, const QList<PlanSheet::Input> &fields,
             const kube::Reach &reach, const MakePlan &makePlan, QWidget *parent)
{
    const auto notYet = failure(ErrorKind::Input, Tr::tr("Asking the cluster…"));
    const auto inputs = std::make_shared<Result<kube::PlanInputs>>(notYet);
    const auto planIfRead = [inputs, makePlan](const QStringList &values) {
        return inputs->and_then([&](const kube::PlanInputs &found) { return makePlan(found, values); });
    };
    auto *sheet = new PlanSheet(cluster, fields, planIfRead, parent);
    const auto read = [&cluster, reach, inputs, notYet, sheet] {
        *inputs = notYet;
        readPlanInputs(cluster, reach, sheet, [inputs, sheet](const Result<kube::PlanInputs> &found) {
            *inputs = found;
            sheet->reconsider();
        });
    };
    QObject::connect(sheet, &PlanSheet::reopened, sheet, read);
    read();
    sheet->setTitle(Tr::tr("%1 on %2").arg(title, cluster.name()));
    sheet->backButton()->setDefault(true);
    sheet->open();
}

} // namespace

void scaleNodeSet(Cluster &cluster, const QString &name, QWidget *parent)
{
    const QList<PlanSheet::Input> fields{
        {.name = "nodeCount", .label = Tr::tr("Nodes"), .hint = Tr::tr("How many it should have")},
        {.name = "scaleDown",
         .label = Tr::tr("Before removing nodes"),
         .choices = {Tr::tr("Do not drain: jobs may be killed"), Tr::tr("Drain all its nodes first")},
         .keys = {"leave", "drain"}}};
    const auto makePlan = [name](const kube::PlanInputs &inputs, const QStringList &values) {
        return kube::scalePlan(inputs, name, values[0],
                               values[1] == u"drain" ? kube::Draining::First : kube::Draining::No);
    };
    propose(cluster, Tr::tr("Scale %1").arg(name), fields, {.nodeSet = name}, makePlan, parent);
}

void restartWorkload(Cluster &cluster, const QString &key, QWidget *parent)
{
    const auto makePlan = [key](const kube::PlanInputs &inputs, const QStringList &) {
        return kube::restartWorkloadPlan(*inputs.resources, key);
    };
    propose(cluster, Tr::tr("Restart %1").arg(key.section(u'/', -1)), {}, {}, makePlan, parent);
}

void restartWorker(Cluster &cluster, const QString &pod, QWidget *parent)
{
    const PlanSheet::Input logs{.name = "podLogs",
                                .label = Tr::tr("Pod logs"),
                                .choices = {Tr::tr("Save them first"), Tr::tr("Do not save them")},
                                .keys = {"save", "skip"}};
    const auto makePlan = [pod](const kube::PlanInputs &inputs, const QStringList &values) {
        return kube::restartWorkerPlan(inputs, pod, values[0] == u"save" ? podLogsFolder() : QString());
    };
    propose(cluster, Tr::tr("Restart %1").arg(pod), {logs}, {.worker = pod}, makePlan, parent);
}

void reconfigureSlurm(Cluster &cluster, QWidget *parent)
{
    const auto makePlan = [&cluster](const QStringList &) -> Result<Plan> {
        if (cluster.state() != Cluster::State::Ready)
            return failure(ErrorKind::Unreachable,
                           Tr::tr("There is no connection to Slurm on %1.").arg(cluster.name()));
        return kube::reconfigurePlan(cluster.site().version, cluster.settings().kubernetes.has_value());
    };
    auto *sheet = new PlanSheet(cluster, {}, makePlan, parent);
    // The partitions are read only rarely by themselves.
    QObject::connect(sheet, &PlanSheet::succeeded, &cluster, &Cluster::refresh);
    sheet->open();
}

} // namespace gresdeck::ui
