#include "cli/verb.h"

#include "cli/offer.h"
#include "slurm/job_plans.h"

namespace gresdeck::cli {
namespace {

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

const Declaration cancelVerb([]() -> Verb {
    return {.name = "cancel",
            .operands = {"ID…", 1, Verb::Operands::many},
            .summary = Tr::tr("Cancel jobs."),
            .isChange = true,
            .run = [](Invocation &call) { gatherJobs(call, call.operands, {}); }};
});

} // namespace
} // namespace gresdeck::cli
