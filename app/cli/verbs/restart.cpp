#include "cli/verb.h"

#include "cli/offer.h"
#include "kubernetes/live/plan_inputs.h"

namespace gresdeck::cli {
namespace {

void offerPlan(Invocation &call, const kube::Reach &scope,
               const std::function<Result<Plan>(const kube::PlanInputs &)> &makePlan)
{
    readPlanInputs(call.cluster, scope, &call, [&call, makePlan](const Result<kube::PlanInputs> &inputs) {
        const Result<Plan> plan = inputs.and_then(makePlan);
        carryOut(call, plan, plan && plan->subject != Subject::Kubernetes);
    });
}

void scaleNodeSet(Invocation &call)
{
    offerPlan(call, {.nodeSet = call.operands[0]}, [&call](const kube::PlanInputs &inputs) {
        const auto draining = call.options.isSet("drain") ? kube::Draining::First : kube::Draining::No;
        return kube::scalePlan(inputs, call.operands[0], call.operands[1], draining);
    });
}

void restartWorkload(Invocation &call)
{
    offerPlan(call, {}, [&call](const kube::PlanInputs &inputs) {
        return kube::restartWorkloadPlan(*inputs.resources, call.operands[0]);
    });
}

void restartWorker(Invocation &call)
{
    offerPlan(call, {.worker = call.operands[0]}, [&call](const kube::PlanInputs &inputs) {
        const QString logsFolder = call.options.isSet("no-logs") ? QString() : podLogsFolder();
        return kube::restartWorkerPlan(inputs, call.operands[0], logsFolder);
    });
}

void reconfigureSlurm(Invocation &call)
{
    carryOut(call, kube::reconfigurePlan(call.cluster.site().version,
                                         call.cluster.settings().kubernetes.has_value()));
}

const Declaration scaleVerb([]() -> Verb {
    return {.name = "scale",
            .operands = {"NODESET COUNT", 2},
            .summary = Tr::tr("On Kubernetes: change how many nodes a NodeSet has."),
            .options = {{"drain", Tr::tr("First drain the nodes that would go.")}},
            .isChange = true,
            .needsSlurm = false,
            .run = scaleNodeSet};
});

const Declaration restartVerb([]() -> Verb {
    return {
        .name = "restart",
        .operands = {"WORKLOAD", 1},
        .summary = Tr::tr(
            "On Kubernetes: restart the controller, accounting, database or login, even when Slurm is down."),
        .isChange = true,
        .needsSlurm = false,
        .run = restartWorkload};
});

const Declaration restartWorkerVerb([]() -> Verb {
    return {.name = "restart-worker",
            .operands = {"NODE", 1},
            .summary = Tr::tr(
                "On Kubernetes: drain a node, save its pod's logs, and delete the pod if no job is there."),
            .options = {{"no-logs", Tr::tr("Do not save the pod's logs first.")}},
            .isChange = true,
            .run = restartWorker};
});

const Declaration reconfigureVerb([]() -> Verb {
    return {.name = "reconfigure",
            .summary = Tr::tr("Have Slurm read its configuration again."),
            .isChange = true,
            .run = reconfigureSlurm};
});

} // namespace
} // namespace gresdeck::cli
