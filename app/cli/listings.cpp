#include "cli/verbs.h"

#include "access/exec_target.h"
#include "base/tr.h"
#include "cli/output.h"
#include "models/tables.h"
#include "slurm/accounting.h"

namespace gresdeck::cli {
namespace {

QJsonValue timeOrNull(const QDateTime &time)
{
    return orNull(time.toString(Qt::ISODate));
}

QJsonObject toJson(const slurm::Job &job)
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

QJsonObject toJson(const slurm::Node &node)
{
    return {{"name", node.name},
            {"state", node.state},
            {"responding", !node.marks.contains(u'*')},
            {"partitions", QJsonArray::fromStringList(node.partitions)},
            {"gpus_total", orNull(node.gpusTotal)},
            {"gpus_used", orNull(node.gpusUsed)},
            {"gpus_free", orNull(node.gpusFree())},
            {"reserved", node.isReserved || node.state == u"reserved"},
            {"powered_off", node.isPoweredOff()},
            {"cpus_total", orNull(node.cpusTotal)},
            {"cpus_used", orNull(node.cpusUsed)},
            {"memory_total_mib", orNull(node.memoryMib)},
            {"memory_used_mib", orNull(node.memoryUsedMib)},
            {"reason", orNull(node.reason)}};
}

template <typename Row>
void show(const Invocation &call, const std::vector<Column<Row>> &columns, const Snapshot<Row> &snapshot)
{
    if (snapshot.unreadable > 0)
        tell(Tr::tr("%n row(s) of Slurm's answer could not be read.", nullptr, snapshot.unreadable));
    if (!call.wantsJson())
        return printTable(columns, snapshot.rows);
    QJsonArray array;
    for (const Row &row : snapshot.rows)
        array << toJson(row);
    printJson(array);
}

template <typename Row>
void list(Invocation &call, const slurm::Query<Snapshot<Row>> &query, const std::vector<Column<Row>> &columns)
{
    ask(call.cluster.transport(), query, &call,
        Invocation::orFail<Snapshot<Row>>([&call, columns](const Snapshot<Row> &snapshot) {
            show(call, columns, snapshot);
            Invocation::finish();
        }));
}

void showContainers(const Invocation &call, const QList<slurm::Container> &containers)
{
    QJsonArray array;
    QList<QStringList> table{{Tr::tr("Node"), Tr::tr("Name"), Tr::tr("State")}};
    for (const slurm::Container &container : containers) {
        array << QJsonObject{
            {"node", container.node}, {"name", container.name}, {"running", container.pid.has_value()}};
        table << QStringList{container.node, container.name,
                             container.pid ? Tr::tr("Running")
                                           : Tr::tr("Stale", "a container whose step has ended")};
    }
    if (call.wantsJson())
        printJson(array);
    else
        printTable(table);
    Invocation::finish();
}

std::vector<Column<slurm::Job>> stillColumns(const Cluster &cluster, const QString &names)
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
    show(call,
         withBriefs(stillColumns(call.cluster, "id name state partition nodes gpus run_time_s ended_at "
                                               "exit_code signal peak_memory_mib reason"),
                    [&call] { return call.cluster.site().user; }),
         ended);

    std::optional<Error> problem = history.accounting().error();
    if (const auto gap = history.gap())
        tell(gap->sentence());
    if (!problem || slurm::lacksAccounting(*problem))
        problem = call.cluster.jobs().error();
    if (history.storeError())
        tell(history.storeError()->sentence());
    Invocation::finish(problem ? report(*problem) : Success);
}

} // namespace

void listJobs(Invocation &call)
{
    const auto columns = stillColumns(
        call.cluster, "id name user state partition nodes gpus run_time_s time_limit_s priority reason");
    if (!call.options.isSet("all"))
        return list(call, slurm::listJobs(slurm::JobScope::Mine), columns);
    call.cluster.permissions().learn(&call, [&call, columns](const Result<> &) {
        if (call.cluster.permissions().hides(u"jobs"))
            tell(Tr::tr("This site hides other people's jobs (PrivateData)."));
        list(call, slurm::listJobs(slurm::JobScope::Everyone), columns);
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

void listNodes(Invocation &call)
{
    list(call, slurm::listNodes(), nodeColumns());
}

void listContainers(Invocation &call)
{
    const auto list = [&call](const slurm::Allocation &allocation) {
        findContainers(
            call.cluster, allocation, {}, &call,
            Invocation::orFail<QList<slurm::Container>>(std::bind_front(showContainers, std::cref(call))));
    };
    const auto search = [&call, list](const slurm::Job &job) {
        locate(call.cluster, job, Prompting::Allowed, &call, Invocation::orFail<slurm::Allocation>(list));
    };
    call.cluster.findJob(call.operands.constFirst(), &call, Invocation::orFail<slurm::Job>(search));
}

} // namespace gresdeck::cli
