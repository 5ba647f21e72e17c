#include "kubernetes/models/tables.h"

#include "base/tr.h"
#include "models/columns.h"

namespace gresdeck {
namespace {

using namespace kube;
using slurm::Tone;

template <typename Row>
using Count = std::function<std::optional<qint64>(const Row &)>;

template <typename Row>
Column<Row> nameColumn(const QString &title, int width = 24)
{
    return textColumn<Row>({title, width, CellStyle::Code, true}, &Row::name);
}

template <typename Row>
Column<Row> stateColumn(const QString &title = Tr::tr("State"))
{
    auto column = textColumn<Row>({title}, [](const Row &row) { return statusOf(row).text; });
    column.tone = [](const Row &row) { return statusOf(row).tone; };
    return column;
}

template <typename Row>
Column<Row> countColumn(const QString &title, const Count<Row> &count)
{
    return {.layout = {title, 8, CellStyle::Number},
            .text = [count](const Row &row) { return countText(count(row)); },
            .key = [count](const Row &row) { return sortKey(count(row)); }};
}

/// Sorts the latest first.
template <typename Row>
Column<Row> agoColumn(const QString &title, QDateTime Row::*time, Importance importance)
{
    return {.layout = {.title = title, .importance = importance},
            .text = [time](const Row &row) { return row.ago(row.*time); },
            .key =
                [time](const Row &row) {
                    return (row.*time).isValid() ? SortKey(-double((row.*time).toMSecsSinceEpoch()))
                                                 : SortKey();
                }};
}

template <typename Row>
Column<Row> createdColumn()
{
    return agoColumn<Row>(Tr::tr("Created"), &Row::createdAt, Importance::Minor);
}

template <typename Row>
Column<Row> roleColumn()
{
    return textColumn<Row>({.title = Tr::tr("Role"), .importance = Importance::Minor},
                           [](const Row &row) { return roleText(row.role); });
}

template <typename Row>
Facet<Row> roleFacet()
{
    return {"role", [](const Row &row) { return QStringList{roleName(row.role)}; }};
}

} // namespace

KubeStatus readiness(std::optional<qint64> ready, std::optional<qint64> wanted)
{
    if (!ready || !wanted)
        return {Tone::Unknown, Tr::tr("Unknown")};
    if (wanted == 0 && ready == 0)
        return {Tone::Unknown, Tr::tr("Scaled to 0")};
    if (ready >= wanted)
        return {Tone::Good, Tr::tr("Ready")};
    return ready == 0 ? KubeStatus{Tone::Failed, Tr::tr("Not ready")}
                      : KubeStatus{Tone::Waiting, Tr::tr("Partly ready")};
}

QString titleOf(KubeList list)
{
    return QStringList{Tr::tr("Pods"),      Tr::tr("NodeSets"),
                       Tr::tr("Workloads"), Tr::tr("Kubernetes Nodes"),
                       Tr::tr("Events"),    Tr::tr("Volume claims")}[int(list)];
}

QString roleName(Role role)
{
    return QStringList{"controller", "accounting", "database", "login", "worker", "other"}[int(role)];
}

QList<Denial> denialsOf(const Resources &resources, KubeList list)
{
    static const QList<QStringList> kinds{
        {"pods"},  {"nodesets"}, {"deployments", "statefulsets", "daemonsets"},
        {"nodes"}, {"events"},   {"persistentvolumeclaims"}};
    QList<Denial> denials = resources.denials;
    denials.removeIf([list](const Denial &denial) { return !kinds[int(list)].contains(denial.resource); });
    return denials;
}

bool isWithheld(const Resources &resources, KubeList list)
{
    const std::array sizes{resources.pods.rows.size(),      resources.nodeSets.rows.size(),
                           resources.workloads.rows.size(), resources.machines.rows.size(),
                           resources.events.rows.size(),    resources.claims.rows.size()};
    return sizes[size_t(list)] == 0 && !denialsOf(resources, list).isEmpty();
}

QString denialText(const QList<Denial> &denials)
{
    QMap<QString, QStringList> kinds;
    for (const Denial &denial : denials)
        kinds[denial.verb] << denial.resource;
    QStringList sentences;
    for (const auto &[verb, names] : kinds.asKeyValueRange())
        sentences << Denial{verb, names.join(", "), denials.constFirst().account}.sentence();
    return sentences.join(u' ');
}

KubeStatus statusOf(const Pod &pod)
{
    return {pod.tone(), pod.state == u"Running" && !pod.isReady ? Tr::tr("Running, not ready") : pod.state};
}

KubeStatus statusOf(const NodeSet &set)
{
    if (set.feasible == 0 && set.desired > 0)
        return {Tone::Waiting, Tr::tr("None feasible")};
    return readiness(set.ready, set.desired);
}

KubeStatus statusOf(const Workload &workload)
{
    return readiness(workload.ready, workload.desired);
}

KubeStatus statusOf(const Machine &machine)
{
    if (machine.isReady != true)
        return machine.isReady ? KubeStatus{Tone::Failed, Tr::tr("Not ready")}
                               : KubeStatus{Tone::Unknown, Tr::tr("Unknown")};
    return machine.isCordoned ? KubeStatus{Tone::Drained, Tr::tr("Cordoned")}
                              : KubeStatus{Tone::Good, Tr::tr("Ready")};
}

KubeStatus statusOf(const Event &event)
{
    return event.isWarning ? KubeStatus{Tone::Waiting, Tr::tr("Warning")}
                           : KubeStatus{Tone::Unknown, Tr::tr("Normal")};
}

KubeStatus statusOf(const Claim &claim)
{
    if (claim.phase.isEmpty())
        return {Tone::Unknown, Tr::tr("Unknown")};
    return {claim.phase == u"Bound"     ? Tone::Good
            : claim.phase == u"Pending" ? Tone::Waiting
                                        : Tone::Failed,
            claim.phase};
}

KubeStatus statusInSlurm(const QString &node, const Snapshot<slurm::Node> *nodes)
{
    if (!nodes)
        return {Tone::Unknown, Tr::tr("Unknown")};
    const slurm::Node *listed = nodes->find(node);
    return listed ? KubeStatus{listed->tone(), listed->stateText()}
                  : KubeStatus{Tone::Unknown, Tr::tr("Not listed")};
}

Snapshot<PodRow> podRows(const Resources &resources, const Snapshot<slurm::Node> *nodes)
{
    Snapshot<PodRow> rows;
    for (const Pod &pod : resources.pods.rows)
        rows.add({pod, pod.slurmNode.isEmpty() ? KubeStatus() : statusInSlurm(pod.slurmNode, nodes)});
    return rows;
}

Snapshot<MachineRow> machineRows(const Resources &resources)
{
    QHash<QString, QStringList> workers;
    for (const Pod *pod : resources.podsOf(Role::Worker))
        workers[pod->machine] << pod->slurmNode;
    const bool knowsPods = !resources.denied(u"pods");
    Snapshot<MachineRow> rows;
    for (const Machine &machine : resources.machines.rows)
        rows.add({machine, knowsPods ? std::optional(workers.value(machine.name)) : std::nullopt});
    return rows;
}

KubeTable<PodRow> podTable(bool hasSlurmsView)
{
    auto slurm = textColumn<PodRow>({Tr::tr("Slurm node"), 12, CellStyle::Code}, &Pod::slurmNode);
    if (hasSlurmsView) {
        slurm =
            textColumn<PodRow>({Tr::tr("In Slurm"), 13}, [](const PodRow &pod) { return pod.inSlurm.text; });
        slurm.tone = [](const PodRow &pod) { return pod.inSlurm.tone; };
    }
    const auto states = [](const PodRow &pod) {
        return QStringList{pod.state, pod.isReady ? QString("ready") : QString("unready")};
    };
    return {{nameColumn<PodRow>(Tr::tr("Pod")), stateColumn<PodRow>(), slurm, roleColumn<PodRow>(),
             countColumn<PodRow>(Tr::tr("Restarts"), &Pod::restarts),
             textColumn<PodRow>({Tr::tr("Kubernetes Node"), 16, CellStyle::Code, true}, &Pod::machine),
             createdColumn<PodRow>()},
            [](const PodRow &pod) {
                return QStringList{pod.name,      statusOf(pod).text, roleText(pod.role), pod.machine,
                                   pod.slurmNode, pod.inSlurm.text,   pod.nodeSet};
            },
            {textFacet<PodRow>("name", &Pod::name),
             {"state", states},
             roleFacet<PodRow>(),
             textFacet<PodRow>("nodeset", &Pod::nodeSet),
             textFacet<PodRow>("workload", &Pod::workload),
             textFacet<PodRow>("on", &Pod::machine),
             {"claim", &Pod::claims},
             {"restarts", {}, &Pod::restarts},
             {"gpus", {}, &Pod::gpus}}};
}

KubeTable<NodeSet> nodeSetTable()
{
    KubeTable<NodeSet> table{{nameColumn<NodeSet>(Tr::tr("NodeSet")), stateColumn<NodeSet>()},
                             [](const NodeSet &set) {
                                 return QStringList{set.name, statusOf(set).text};
                             },
                             {textFacet<NodeSet>("name", &NodeSet::name)}};
    for (const auto &[name, title, count] :
         {std::tuple(QString("desired"), Tr::tr("Desired"), &NodeSet::desired),
          std::tuple(QString("feasible"), Tr::tr("Feasible"), &NodeSet::feasible),
          std::tuple(QString("ready"), Tr::tr("Ready"), &NodeSet::ready),
          std::tuple(QString("running"), Tr::tr("Running"), &NodeSet::running),
          std::tuple(QString("drained"), Tr::tr("Drained"), &NodeSet::drained)}) {
        table.columns.push_back(countColumn<NodeSet>(title, count));
        table.facets.push_back({name, {}, count});
    }
    table.columns.push_back(createdColumn<NodeSet>());
    return table;
}

KubeTable<Workload> workloadTable()
{
    return {
        {nameColumn<Workload>(Tr::tr("Workload")), stateColumn<Workload>(), roleColumn<Workload>(),
         textColumn<Workload>({.title = Tr::tr("Kind"), .importance = Importance::Minor}, &Workload::kind),
         countColumn<Workload>(Tr::tr("Desired"), &Workload::desired),
         countColumn<Workload>(Tr::tr("Ready"), &Workload::ready), createdColumn<Workload>()},
        [](const Workload &workload) {
            return QStringList{workload.name, workload.kind, roleText(workload.role),
                               statusOf(workload).text};
        },
        {textFacet<Workload>("name", &Workload::name),
         textFacet<Workload>("kind", &Workload::kind),
         roleFacet<Workload>(),
         {"ready", {}, &Workload::ready}}};
}

KubeTable<MachineRow> machineTable()
{
    auto gpus = countColumn<MachineRow>(Tr::tr("GPUs"), &Machine::gpus);
    gpus.text = [](const MachineRow &machine) { return machine.gpus ? countText(machine.gpus) : QString(); };
    return {{nameColumn<MachineRow>(Tr::tr("Kubernetes Node"), 18), stateColumn<MachineRow>(),
             textColumn<MachineRow>({Tr::tr("Slurm node"), 18, CellStyle::Code, true},
                                    [](const MachineRow &machine) {
                                        return machine.slurmNodes ? machine.slurmNodes->join(", ")
                                                                  : unknownText();
                                    }),
             gpus,
             textColumn<MachineRow>({Tr::tr("Taints"), 30, CellStyle::Text, true},
                                    [](const MachineRow &machine) { return machine.taints.join(", "); })},
            [](const MachineRow &machine) {
                return QStringList{machine.name, statusOf(machine).text} + machine.taints
                       + machine.slurmNodes.value_or(QStringList());
            },
            {textFacet<MachineRow>("name", &Machine::name),
             {"taint", &Machine::taints},
             {"gpus", {}, &Machine::gpus}}};
}

KubeTable<Event> eventTable()
{
    const auto type = [](const Event &event) {
        return QStringList{event.isWarning ? QString("warning") : QString("normal")};
    };
    return {
        {agoColumn<Event>(Tr::tr("Last seen"), &Event::at, Importance::Usual),
         stateColumn<Event>(Tr::tr("Type")), textColumn<Event>({Tr::tr("Reason"), 16}, &Event::reason),
         textColumn<Event>(
             {Tr::tr("Object"), 26, CellStyle::Code},
             [](const Event &event) -> QString { return event.aboutKind.toLower() + u'/' + event.about; }),
         countColumn<Event>(Tr::tr("Count"), &Event::count),
         textColumn<Event>(
             {.title = Tr::tr("Message"), .width = 30, .stretches = true, .importance = Importance::Explains},
             &Event::message)},
        [](const Event &event) {
            return QStringList{event.reason, event.about, event.message, statusOf(event).text};
        },
        {{"type", type},
         textFacet("reason", &Event::reason),
         textFacet("kind", &Event::aboutKind),
         textFacet("about", &Event::about),
         {"times", {}, &Event::count}}};
}

KubeTable<Claim> claimTable()
{
    auto capacity = textColumn<Claim>({Tr::tr("Capacity"), 9, CellStyle::Number}, &Claim::capacity);
    capacity.key = [](const Claim &claim) { return sortKey(parseQuantity(claim.capacity)); };
    return {{nameColumn<Claim>(Tr::tr("Volume claim")), stateColumn<Claim>(), capacity,
             textColumn<Claim>({.title = Tr::tr("Storage class"), .importance = Importance::Minor},
                               &Claim::storageClass),
             createdColumn<Claim>()},
            [](const Claim &claim) {
                return QStringList{claim.name, claim.phase, claim.storageClass};
            },
            {textFacet<Claim>("name", &Claim::name), textFacet("state", &Claim::phase),
             textFacet("class", &Claim::storageClass)}};
}

} // namespace gresdeck
