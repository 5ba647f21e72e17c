#pragma once

#include "kubernetes/resources.h"
#include "models/table_model.h"
#include "slurm/node.h"

// The lists of Kubernetes resources. The window's tables and the command line's both come from here.
namespace gresdeck {

enum class KubeList { Pods, NodeSets, Workloads, Machines, Events, Claims };
inline constexpr std::array allKubeLists{KubeList::Pods,     KubeList::NodeSets, KubeList::Workloads,
                                         KubeList::Machines, KubeList::Events,   KubeList::Claims};
QString titleOf(KubeList list);

/// What is missing from a list, in whole or in part, for lack of a right.
QList<kube::Denial> denialsOf(const kube::Resources &resources, KubeList list);

/// Whether a list is empty only because it is forbidden.
bool isWithheld(const kube::Resources &resources, KubeList list);

/// One sentence for each verb.
QString denialText(const QList<kube::Denial> &denials);

/// How an object is doing, as a shape and a word.
struct KubeStatus {
    slurm::Tone tone = slurm::Tone::Unknown;
    QString text;
};
KubeStatus statusOf(const kube::Pod &pod);
KubeStatus statusOf(const kube::NodeSet &set);
KubeStatus statusOf(const kube::Workload &workload);
KubeStatus statusOf(const kube::Machine &machine);
KubeStatus statusOf(const kube::Event &event);
KubeStatus statusOf(const kube::Claim &claim);

/// Of something that ought to have `wanted` pods.
KubeStatus readiness(std::optional<qint64> ready, std::optional<qint64> wanted);

/// Of a worker's node. `nodes` is null while Slurm does not answer.
KubeStatus statusInSlurm(const QString &node, const Snapshot<slurm::Node> *nodes);

struct PodRow : kube::Pod {
    KubeStatus inSlurm; ///< Without a text, unless it is a worker.
};

struct MachineRow : kube::Machine {
    std::optional<QStringList> slurmNodes;
};

Snapshot<PodRow> podRows(const kube::Resources &resources, const Snapshot<slurm::Node> *nodes);
Snapshot<MachineRow> machineRows(const kube::Resources &resources);

template <typename Row>
struct KubeTable {
    std::vector<Column<Row>> columns;
    QStringList (*searchable)(const Row &);
    std::vector<Facet<Row>> facets;
};

/// Without Slurm's view, it has the node's name where its state would be.
KubeTable<PodRow> podTable(bool hasSlurmsView);
KubeTable<kube::NodeSet> nodeSetTable();
KubeTable<kube::Workload> workloadTable();
KubeTable<MachineRow> machineTable();
KubeTable<kube::Event> eventTable();
KubeTable<kube::Claim> claimTable();

/// As filters and JSON name it, in every language.
QString roleName(kube::Role role);

} // namespace gresdeck
