#include "cli/verb.h"

#include "models/tables.h"

namespace gresdeck::cli {
namespace {

QJsonObject jsonOf(const slurm::Node &node)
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

void listNodes(Invocation &call)
{
    listRows(call, slurm::listNodes({}, call.cluster.site().version), nodeColumns(), jsonOf);
}

const Declaration nodesVerb([]() -> Verb {
    return {.name = "nodes", .summary = Tr::tr("List the nodes."), .run = listNodes};
});

} // namespace
} // namespace gresdeck::cli
