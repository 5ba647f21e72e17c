#pragma once

#include "gpu/sample.h"
#include "slurm/node.h"

// What the map of the nodes shows.
namespace gresdeck {

enum class Grouping { Partition, Feature, Name };

struct NodeGroup {
    QString title;
    std::vector<const slurm::Node *> nodes;
};

struct NodeGroups {
    SnapshotPtr<slurm::Node> snapshot; ///< Keeps the nodes alive.
    QList<NodeGroup> groups;
};

/// Groups and nodes in natural order. A node is in each of its partitions or features. By name, those
/// belong together that differ only in their last number.
NodeGroups groupNodes(const SnapshotPtr<slurm::Node> &nodes, Grouping grouping);

enum class Colouring { State, Allocation, Utilisation, Temperature };

constexpr bool needsSamples(Colouring colouring)
{
    return colouring == Colouring::Utilisation || colouring == Colouring::Temperature;
}

/// How a cell looks. The default is hollow, for what is unknown.
struct Shade {
    slurm::Tone tone = slurm::Tone::Unknown;
    std::optional<double> strength; ///< Of a plain fill. Without one, the cell has its tone's shape.

    bool operator==(const Shade &) const;
};

/// One way to colour the nodes, with the figures that it takes.
class NodeShades
{
public:
    /// A node's utilisation is the mean of its GPUs, and its temperature that of the hottest.
    explicit NodeShades(Colouring colouring = Colouring::State, const std::vector<gpu::GpuSample> &gpus = {});

    Shade of(const slurm::Node &node) const;

    /// The node, its state and its figure, in words.
    QString describe(const slurm::Node &node) const;

    QList<std::pair<Shade, QString>> legend() const;

private:
    std::optional<double> figureOf(const slurm::Node &node) const;

    Colouring m_colouring;
    QHash<QString, double> m_readings;
};

} // namespace gresdeck
