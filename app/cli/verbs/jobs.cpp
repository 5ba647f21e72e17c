#include "cli/verb.h"

#include "cli/listing.h"
#include "models/tables.h"
#include "slurm/accounting.h"

namespace gresdeck::cli {
namespace {

QJsonValue timeOrNull(const QDateTime &time)
{
    return orNull(time.toString(Qt::ISODate));
}

QJsonObject jsonOf(const slurm::Job &job)
{
    QJsonObject json{
        {"id", job.id},
        {"name", job.name},
        {"user", job.user},
        {"state", job.state},
        {"reason", orNull(job.reason)},
        {"partition", job.partition},
        {"nodes", QJsonArray::fromStringList(job.nodes())},
        {"gpus", orNull(job.gpus)},
        {"shares_gpus", job.sharesGpus},
        {"tasks", job.tasks},
        {"priority", orNull(job.priority)},
        {"run_time_s", job.elapsed ? QJsonValue(qint64(job.elapsed->count())) : QJsonValue()},
        {"time_limit_s", job.timeLimit ? QJsonValue(qint64(job.timeLimit->count())) : QJsonValue()}};
    if (job.hasEnded()) {
        json["exit_code"] = orNull(job.exitCode);
        json["signal"] = orNull(job.signal);
        json["step_failed"] = job.hasFailedStep;
        json["cancelled_by"] = orNull(job.cancelledBy);
        json["peak_memory_mib"] = orNull(job.peakMemoryMib);
        json["started_at"] = timeOrNull(job.startsAt);
        json["ended_at"] = timeOrNull(job.endedAt);
        json["stdout"] = orNull(job.files ? job.files->outputPath : QString());
        json["stderr"] = orNull(job.files ? job.files->errorPath : QString());
    }
    return json;
}

std::vector<Column<slurm::Job>> columnsNamed(const Cluster &cluster, const QString &names)
{
    return jobColumns([] { return std::chrono::seconds(0); }, names.split(u' '),
                      [&cluster] { return cluster.now(); });
}

/// What one source lacks is reported. The status says so too, unless the site never has more.
void showHistory(const Invocation &call)
{
    const History &history = call.cluster.history();
    Snapshot<slurm::Job> ended{.unreadable = history.jobs()->unreadable + history.accounting().unreadable()};
    std::ranges::copy_if(history.jobs()->rows, std::back_inserter(ended.rows), &slurm::Job::hasEnded);
    showRows(call,
             withBriefs(columnsNamed(call.cluster, "id name state partition nodes gpus run_time_s ended_at "
                                                   "exit_code signal peak_memory_mib reason"),
                        [&call] { return call.cluster.site().user; }),
             jsonOf, ended);

    std::optional<Error> problem = history.accounting().error();
    if (const auto gap = history.gap())
        tell(gap->sentence());
    if (!problem || slurm::lacksAccounting(*problem))
        problem = call.cluster.jobs().error();
    if (history.storeError())
        tell(history.storeError()->sentence());
    Invocation::finish(problem ? report(*problem) : Success);
}

void listJobs(Invocation &call)
{
    const auto columns = columnsNamed(
        call.cluster, "id name user state partition nodes gpus run_time_s time_limit_s priority reason");
    if (!call.options.isSet("all"))
        return listRows(call, slurm::listJobs(slurm::JobScope::Mine), columns, jsonOf);
    call.cluster.permissions().learn(&call, [&call, columns](const Result<> &) {
        if (call.cluster.permissions().hides(u"jobs"))
            tell(Tr::tr("This site hides other people's jobs (PrivateData)."));
        listRows(call, slurm::listJobs(slurm::JobScope::Everyone), columns, jsonOf);
    });
}

void listHistory(Invocation &call)
{
    History &history = call.cluster.history();
    QObject::connect(&history, &History::changed, &call, [&call, &history] {
        const Feed &accounting = history.accounting();
        if (!history.isSettled() || !history.jobs()
            || !(accounting.takenAt().isValid() || accounting.error()))
            return;
        history.disconnect(&call);
        showHistory(call);
    });
    call.cluster.jobs().setInterval({});
    call.cluster.jobs().refresh(Prompting::Allowed);
    history.refresh(Prompting::Allowed);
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
