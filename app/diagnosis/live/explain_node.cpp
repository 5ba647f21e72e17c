#include "diagnosis/live/explain.h"
#include "diagnosis/nodes/rules.h"
#include "gpu/live/kernel_log.h"
#include "logs/live/node_logs.h"

using namespace std::chrono_literals;

namespace gresdeck {
namespace {

using diagnosis::RuleContext;

Command tailOf(const LogSource &log)
{
    if (log.isFile())
        return {.program = "tail", .arguments = {"-n", "400", "--", log.path}, .node = log.node};
    return {
        .program = "journalctl", .arguments = {"--quiet", "--lines=400", "--unit=slurmd"}, .node = log.node};
}

/// What the query makes of its reading. If that is an error, it takes the place of the reading `logName`.
template <typename T>
Result<T> openLog(RuleContext &context, const QString &name, const QString &logName,
                  const slurm::Query<T> &query, std::chrono::seconds maxAge)
{
    context.run(name, {query.command, maxAge});
    const Result<Reading> reading = context.readings.value(name, failure({}));
    Result<T> value =
        reading.and_then([&query](const Reading &read) { return query.parse(read.output.toUtf8()); });
    if (!value && context.readings.contains(name))
        context.readings.insert(logName, reading && reading->status == 0 ? failure(value.error()) : reading);
    return value;
}

/// Adds the two logs that the rules look at.
Diagnosis judgeWithLogs(const slurm::Node &node, RuleContext context)
{
    const NodeName name{node.name, node.address};
    if (context.facts.isAdministrator()) {
        openLog(context, "xids", "xids", findXids(name), 15s);
        const auto way = findNodeLog(name, NodeLog::Slurmd, {.slurmd = context.setting("SlurmdLogFile")},
                                     context.facts.site.user);
        if (const auto log = openLog(context, "slurmd-log-source", "slurmd-log", way, 10min))
            context.run("slurmd-log", {tailOf(*log)});
    }
    return diagnosis::judgeNode(node, context);
}

} // namespace

void explainNode(Cluster &cluster, const slurm::Node &node, QObject *context, const Explained &then)
{
    const auto addPod = [=, &cluster](Diagnosis ofSlurm) {
        // It may be joined with the diagnoses of other nodes.
        const Readings readings = std::exchange(ofSlurm.readings, {});
        for (const auto &[name, reading] : readings.asKeyValueRange())
            ofSlurm.readings.insert(name + u'-' + node.name, reading);
        addWorker(cluster, node, ofSlurm, context, then);
    };
    if (diagnosis::needsProbing(node))
        diagnoseForUser(cluster, std::bind_front(judgeWithLogs, node), context, addPod);
    else
        diagnose(cluster, std::bind_front(diagnosis::judgeNode, node), context, addPod);
}

} // namespace gresdeck
