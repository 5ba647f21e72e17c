#include "cli/verb.h"

#include "cluster/store_thread.h"
#include "models/tables.h"
#include "slurm/accounting.h"
#include "slurm/job_fields.h"

namespace gresdeck::cli {
namespace {

std::vector<Column<slurm::Job>> columnsNamed(const Cluster &cluster, const QString &names)
{
    return jobColumns([] { return std::chrono::seconds(0); }, names.split(u' '),
                      [&cluster] { return cluster.now(); });
}

/// What one source lacks is reported. The status says so too, unless the site never has more.
void showHistory(const Invocation &call)
{
    const auto &jobs = *call.cluster.jobList().jobs();
    const AccountingFeed &accounting = call.cluster.accounting();
    Snapshot<slurm::Job> ended{.unreadable = jobs.unreadable + accounting.unreadable()};
    std::ranges::copy_if(jobs.rows, std::back_inserter(ended.rows), &slurm::Job::hasEnded);
    showRows(call,
             withBriefs(columnsNamed(call.cluster, "id name state partition nodes gpus run_time_s ended_at "
                                                   "exit_code signal peak_memory_mib reason"),
                        [&call] { return call.cluster.site().user; }),
             slurm::toJson, ended);

    std::optional<Error> problem = accounting.error();
    if (const auto gap = accounting.gap())
        tell(gap->sentence());
    if (!problem || slurm::lacksAccounting(*problem))
        problem = call.cluster.jobs().error();
    if (const auto &error = call.cluster.store().error())
        tell(error->sentence());
    Invocation::finish(problem ? report(*problem) : Success);
}

void listJobs(Invocation &call)
{
    const auto columns = columnsNamed(
        call.cluster, "id name user state partition nodes gpus run_time_s time_limit_s priority reason");
    if (!call.options.isSet("all"))
        return listRows(call, slurm::listJobs(slurm::JobScope::Mine), columns, slurm::toJson);
    call.cluster.permissions().learn(&call, [&call, columns](const Result<> &) {
        if (call.cluster.permissions().hides(u"jobs"))
            tell(Tr::tr("This site hides other people's jobs (PrivateData)."));
        listRows(call, slurm::listJobs(slurm::JobScope::Everyone), columns, slurm::toJson);
    });
}

void listHistory(Invocation &call)
{
    JobList &history = call.cluster.jobList();
    QObject::connect(&history, &JobList::changed, &call, [&call, &history] {
        const Feed &accounting = call.cluster.accounting();
        if (!history.isSettled() || !history.jobs()
            || !(accounting.takenAt().isValid() || accounting.error()))
            return;
        history.disconnect(&call);
        showHistory(call);
    });
    call.cluster.jobs().setInterval({});
    call.cluster.jobs().refresh(Prompting::Allowed);
    call.cluster.accounting().catchUp(Prompting::Allowed);
}

const Declaration jobsVerb([]() -> Verb {
    return {.name = "jobs",
            .summary = Tr::tr("List my jobs, or everyone's."),
            .options = {{"all", Tr::tr("Also other users' jobs.")}},
            .run = listJobs};
});

const Declaration historyVerb([]() -> Verb {
    return {
        .name = "history", .summary = Tr::tr("List my finished jobs of the last week."), .run = listHistory};
});

} // namespace
} // namespace gresdeck::cli
