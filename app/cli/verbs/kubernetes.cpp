#include "cli/verb.h"

#include "base/text.h"
#include "cluster/kubernetes_feed.h"
#include "kubernetes/models/overview.h"

namespace gresdeck::cli {
namespace {

using namespace kube;

QJsonObject containerJson(const Container &container)
{
    return {{"name", container.name},
            {"image", container.image},
            {"init", container.isInit},
            {"ready", container.isReady},
            {"restarts", orNull(container.restarts)},
            {"waiting", orNull(container.waiting)}};
}

QJsonObject toJson(const Pod &pod)
{
    return {{"name", pod.name},
            {"role", roleName(pod.role)},
            {"state", pod.state},
            {"ready", pod.isReady},
            {"restarts", orNull(pod.restarts())},
            {"slurm_node", orNull(pod.slurmNode)},
            {"kubernetes_node", orNull(pod.machine)},
            {"nodeset", orNull(pod.nodeSet)},
            {"workload", orNull(pod.workload)},
            {"containers", arrayOf(pod.containers, containerJson)}};
}

QJsonObject toJson(const NodeSet &set)
{
    return {
        {"name", set.name},           {"desired", orNull(set.desired)}, {"feasible", orNull(set.feasible)},
        {"ready", orNull(set.ready)}, {"running", orNull(set.running)}, {"drained", orNull(set.drained)}};
}

QJsonObject toJson(const Workload &workload)
{
    return {{"name", workload.name},
            {"kind", workload.kind},
            {"role", roleName(workload.role)},
            {"desired", orNull(workload.desired)},
            {"ready", orNull(workload.ready)}};
}

QJsonObject toJson(const MachineRow &machine)
{
    return {
        {"name", machine.name},
        {"ready", orNull(machine.isReady)},
        {"cordoned", machine.isCordoned},
        {"gpus", orNull(machine.gpus)},
        {"taints", QJsonArray::fromStringList(machine.taints)},
        {"slurm_nodes", machine.slurmNodes ? QJsonArray::fromStringList(*machine.slurmNodes) : QJsonValue()}};
}

QJsonObject toJson(const Event &event)
{
    return {{"time", orNull(event.at.toUTC().toString(Qt::ISODate))},
            {"warning", event.isWarning},
            {"reason", event.reason},
            {"kind", event.aboutKind},
            {"name", event.about},
            {"count", orNull(event.count)},
            {"message", event.message}};
}

QJsonObject toJson(const Claim &claim)
{
    return {{"name", claim.name},
            {"state", orNull(claim.phase)},
            {"capacity", orNull(claim.capacity)},
            {"storage_class", orNull(claim.storageClass)}};
}

/// Calls `visit` with each list, its key in JSON, its columns and its rows.
template <typename Visit>
void visitLists(const Resources &resources, const Visit &visit)
{
    visit(KubeList::NodeSets, "nodesets", nodeSetTable().columns, resources.nodeSets.rows);
    visit(KubeList::Workloads, "workloads", workloadTable().columns, resources.workloads.rows);
    visit(KubeList::Pods, "pods", podTable(false).columns, podRows(resources, nullptr).rows);
    visit(KubeList::Machines, "kubernetes_nodes", machineTable().columns, machineRows(resources).rows);
    visit(KubeList::Claims, "claims", claimTable().columns, resources.claims.rows);
    visit(KubeList::Events, "events", eventTable().columns, resources.events.rows);
}

QJsonObject toJson(const Resources &resources)
{
    QJsonObject roles;
    for (const Role role : talliedRoles) {
        const RoleTally sum = tally(resources, role);
        roles[roleName(role)] = QJsonObject{{"ready", orNull(sum.ready)}, {"wanted", orNull(sum.wanted)}};
    }
    QJsonArray forbidden;
    for (const Denial &denial : resources.denials)
        forbidden << QJsonObject{{"verb", denial.verb}, {"resource", denial.resource}};
    QJsonObject document{{"context", resources.scope.context},
                         {"namespace", resources.scope.space},
                         {"operator", resources.manager ? resources.manager->name : QJsonValue()},
                         {"version", orNull(resources.version)},
                         {"roles", roles},
                         {"forbidden", forbidden}};
    visitLists(resources, [&](KubeList list, const QString &key, const auto &, const auto &rows) {
        const QJsonArray array = arrayOf(rows, [](const auto &row) { return toJson(row); });
        document[key] = isWithheld(resources, list) ? QJsonValue() : array;
    });
    return document;
}

void printTables(const Resources &resources)
{
    print(summarise(resources) + u'\n');
    QList<QStringList> roles{{Tr::tr("Role"), Tr::tr("Ready"), {}}};
    for (const Role role : talliedRoles) {
        const RoleTally sum = tally(resources, role);
        roles << QStringList{roleText(role), fractionText(countText(sum.ready), countText(sum.wanted)),
                             sum.trouble};
    }
    printTable(roles);
    visitLists(resources, [&resources](KubeList list, const char *, const auto &columns, const auto &rows) {
        print({});
        if (rows.empty())
            print(Tr::tr("%1: %2").arg(titleOf(list),
                                       isWithheld(resources, list) ? unknownText() : Tr::tr("none")));
        else
            printTable(columns, rows);
    });
}

void showKubernetes(Invocation &call)
{
    KubernetesFeed *kubernetes = call.cluster.kubernetes();
    if (!kubernetes) {
        return Invocation::fail(
            {ErrorKind::Input,
             Tr::tr("%1 is not set up as a cluster on Kubernetes.").arg(call.cluster.name()),
             Tr::tr("Name its namespace with --kube-namespace.")});
    }
    kubernetes->read(&call, orFail([&call](const ResourcesPtr &resources) {
        call.wantsJson() ? printJson(toJson(*resources)) : printTables(*resources);
        if (const auto gap = gapIn(*resources))
            tell(gap->sentence());
        Invocation::finish();
    }));
}

const Declaration kubernetesVerb([]() -> Verb {
    return {.name = "kubernetes",
            .summary = Tr::tr("List the NodeSets, pods and events, even when Slurm is down."),
            .needsSlurm = false,
            .run = showKubernetes};
});

} // namespace
} // namespace gresdeck::cli
