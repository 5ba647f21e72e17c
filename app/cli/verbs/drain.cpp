#include "cli/verb.h"

#include "cli/offer.h"
#include "slurm/job_plans.h"
#include "slurm/node_plans.h"

namespace gresdeck::cli {
namespace {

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
