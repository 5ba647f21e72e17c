#include "cli/verbs.h"

#include "base/tr.h"
#include "cli/offer.h"
#include "cluster/action_runner.h"
#include "kubernetes/live/plan_inputs.h"
#include "slurm/job_plans.h"
#include "slurm/node_plans.h"

namespace gresdeck::cli {
namespace {

/// A plan that `fallsShort` is only a first step to what was asked for, and a script must not take it for
/// more.
void carryOut(Invocation &call, Result<Plan> plan, bool fallsShort = false)
{
    if (!plan)
        return Invocation::fail(plan.error());
    plan->consequences = plan->warnings + plan->consequences;
    plan->needsRecord = call.needsRecord();
    const Offer offer{call, *plan};
    if (!offer.isAgreed())
        return;
    ActionRunner::start(call.cluster, *plan, &call, [offer, fallsShort](const Result<QByteArray> &outcome) {
        const auto said =
            outcome.map([&offer](const QByteArray &output) { return offer.plan.successText(output); });
        offer.conclude(said && fallsShort ? failure(ErrorKind::Refused, *said) : said);
    });
}

template <typename MakePlan>
Handler<kube::PlanInputs> carryOutOnKubernetes(Invocation &call, const MakePlan &makePlan)
{
    return [&call, makePlan](const Result<kube::PlanInputs> &inputs) {
        const Result<Plan> plan = inputs.and_then(makePlan);
        carryOut(call, plan, plan && plan->subject != Subject::Kubernetes);
    };
}

slurm::OtherReasons otherReasons(const Invocation &call)
{
    return call.options.isSet("all") ? slurm::OtherReasons::Include : slurm::OtherReasons::LeaveOut;
}

void withNodes(Invocation &call, const std::function<void(const std::vector<slurm::Node> &)> &then)
{
    ask(call.cluster.transport(), slurm::listNodes(), &call,
        [&call, then](const Result<Snapshot<slurm::Node>> &all) {
            const auto chosen = all.and_then(
                [&call](const auto &nodes) { return slurm::selectNodes(nodes, call.operands.join(u',')); });
            if (chosen)
                then(*chosen);
            else
                Invocation::fail(chosen.error());
        });
}

/// Looks the IDs up one after the other: asking squeue for several makes it load the whole queue.
void gatherJobs(Invocation &call, QStringList ids, const Snapshot<slurm::Job> &found)
{
    if (ids.isEmpty())
        return carryOut(call, slurm::cancelPlan(found.rows, call.cluster.site().user));
    const QString id = ids.takeFirst();
    call.cluster.findJobs(id, &call, [&call, id, ids, found](const Result<std::vector<slurm::Job>> &rows) {
        const auto jobs = rows.and_then([&id](const auto &family) { return slurm::selectJobs(family, id); });
        if (!jobs)
            return Invocation::fail(jobs.error());
        Snapshot<slurm::Job> more = found;
        for (const slurm::Job &job : *jobs)
            more.add(job);
        gatherJobs(call, ids, more);
    });
}

} // namespace

void cancelJobs(Invocation &call)
{
    gatherJobs(call, call.operands, {});
}

void drainNodes(Invocation &call)
{
    withNodes(call, [&call](const std::vector<slurm::Node> &nodes) {
        ask(call.cluster.transport(), slurm::listJobsOn(slurm::namesOf(nodes)), &call,
            [&call, nodes](const slurm::Tenants &jobs) {
                carryOut(call,
                         slurm::drainPlan(nodes, jobs, call.options.value("reason"), otherReasons(call)));
            });
    });
}

void resumeNodes(Invocation &call)
{
    withNodes(call, [&call](const auto &nodes) {
        Result<Plan> plan =
            slurm::resumePlan(nodes, otherReasons(call), call.options.value("reason").trimmed());
        if (!plan && slurm::givenReasons(nodes).size() > 1)
            plan.error().advice = Tr::tr("Name it with --reason, or resume them all with --all.");
        carryOut(call, plan);
    });
}

void scaleNodeSet(Invocation &call)
{
    readPlanInputs(call.cluster, {.nodeSet = call.operands[0]}, &call,
                   carryOutOnKubernetes(call, [&call](const kube::PlanInputs &inputs) {
                       return kube::scalePlan(inputs, call.operands[0], call.operands[1],
                                              call.options.isSet("drain") ? kube::Draining::First
                                                                          : kube::Draining::No);
                   }));
}

void restartWorkload(Invocation &call)
{
    readPlanInputs(call.cluster, {}, &call,
                   carryOutOnKubernetes(call, [&call](const kube::PlanInputs &inputs) {
                       return kube::restartWorkloadPlan(*inputs.resources, call.operands[0]);
                   }));
}

void restartWorker(Invocation &call)
{
    readPlanInputs(call.cluster, {.worker = call.operands[0]}, &call,
                   carryOutOnKubernetes(call, [&call](const kube::PlanInputs &inputs) {
                       return kube::restartWorkerPlan(inputs, call.operands[0],
                                                      call.options.isSet("no-logs") ? QString()
                                                                                    : podLogsFolder());
                   }));
}

void reconfigureSlurm(Invocation &call)
{
    carryOut(call, kube::reconfigurePlan(call.cluster.site().version,
                                         call.cluster.settings().kubernetes.has_value()));
}

} // namespace gresdeck::cli
