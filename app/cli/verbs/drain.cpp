#include "cli/verb.h"

#include "cli/offer.h"
#include "cluster/queries.h"
#include "slurm/node_plans.h"

namespace gresdeck::cli {
namespace {

slurm::OtherReasons otherReasons(const Invocation &call)
{
    return call.options.isSet("all") ? slurm::OtherReasons::Include : slurm::OtherReasons::LeaveOut;
}

void drainNodes(Invocation &call)
{
    const auto offer = [&call](const DrainInputs &inputs) {
        carryOut(call, slurm::drainPlan(inputs.nodes, inputs.jobs, call.options.value("reason"),
                                        otherReasons(call)));
    };
    readDrainInputs(call.cluster, call.operands.join(u','), &call, orFail(offer));
}

void resumeNodes(Invocation &call)
{
    const auto offer = [&call](const std::vector<slurm::Node> &nodes) {
        Result<Plan> plan =
            slurm::resumePlan(nodes, otherReasons(call), call.options.value("reason").trimmed());
        if (!plan && slurm::givenReasons(nodes).size() > 1)
            plan.error().advice = Tr::tr("Name it with --reason, or resume them all with --all.");
        carryOut(call, plan);
    };
    readNodes(call.cluster, call.operands.join(u','), &call, orFail(offer));
}

const Declaration drainVerb([]() -> Verb {
    return {.name = "drain",
            .operands = {"HOSTLIST", 1, Verb::Operands::many},
            .summary = Tr::tr("Keep new jobs off nodes."),
            .options = {{"reason", Tr::tr("The reason, which sinfo shows to everyone."), "TEXT"},
                        {"all", Tr::tr("Also replace the reason of nodes that are already out.")}},
            .requiredOption = "reason",
            .isChange = true,
            .run = drainNodes};
});

const Declaration resumeVerb([]() -> Verb {
    return {.name = "resume",
            .operands = {"HOSTLIST", 1, Verb::Operands::many},
            .summary = Tr::tr("Return nodes to service."),
            .options = {{"reason", Tr::tr("Only the nodes that are out for this reason."), "TEXT"},
                        {"all", Tr::tr("Even if they are out for different reasons.")}},
            .isChange = true,
            .run = resumeNodes};
});

} // namespace
} // namespace gresdeck::cli
