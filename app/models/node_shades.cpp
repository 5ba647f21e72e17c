#include "models/node_shades.h"

#include "base/text.h"
#include "base/tr.h"

#include <QRegularExpression>

#include <map>
#include <numeric>

namespace gresdeck {
namespace {

using gpu::Metric;
using slurm::Node;
using slurm::Tone;

QStringList titlesOf(const Node &node, Grouping grouping)
{
    static const QRegularExpression lastNumber(R"([-_.]?\d+\D*$)");
    if (grouping == Grouping::Partition)
        return node.partitions.isEmpty() ? QStringList(Tr::tr("No partition")) : node.partitions;
    if (grouping == Grouping::Name)
        return {QString(node.name).remove(lastNumber)};
    QStringList features = node.features.split(u',', Qt::SkipEmptyParts);
    features.removeDuplicates();
    return features.isEmpty() ? QStringList(Tr::tr("No feature")) : features;
}

/// A shade holds from its figure up to the next one's.
struct Step {
    double from;
    Shade shade;
};
using Scale = std::array<Step, 5>;

const Scale &scaleOf(Colouring colouring)
{
    static const Scale percent{{{0, {Tone::Busy, 0.12}},
                                {1, {Tone::Busy, 0.3}},
                                {25, {Tone::Busy, 0.5}},
                                {50, {Tone::Busy, 0.72}},
                                {90, {Tone::Busy, 1}}}};
    static const Scale celsius{{{0, {Tone::Busy, 0.15}},
                                {45, {Tone::Busy, 0.4}},
                                {60, {Tone::Busy, 0.7}},
                                {75, {Tone::Waiting, 0.85}},
                                {85, {Tone::Failed, 1}}}};
    return colouring == Colouring::Temperature ? celsius : percent;
}

constexpr Shade poweredOff{Tone::Unknown, 0.45};

QString figureText(Colouring colouring, std::optional<double> figure)
{
    return metricText(colouring == Colouring::Temperature ? Metric::Temperature : Metric::Utilization,
                      figure);
}

} // namespace

NodeGroups groupNodes(const SnapshotPtr<Node> &nodes, Grouping grouping)
{
    if (!nodes)
        return {};
    std::multimap<QString, const Node *> sorted;
    for (const Node &node : nodes->rows)
        sorted.emplace(naturalKey(node.name), &node);
    QHash<QString, NodeGroup> groups;
    for (const auto &[key, node] : sorted) {
        for (const QString &title : titlesOf(*node, grouping)) {
            groups[title].title = title;
            groups[title].nodes.push_back(node);
        }
    }
    NodeGroups result{nodes, groups.values()};
    std::ranges::sort(result.groups, {},
                      [](const NodeGroup &group) { return naturalKey(group.title) + group.title; });
    return result;
}

bool Shade::operator==(const Shade &) const = default;

NodeShades::NodeShades(Colouring colouring, const std::vector<gpu::GpuSample> &gpus) : m_colouring(colouring)
{
    const bool isHeat = colouring == Colouring::Temperature;
    QHash<QString, QList<double>> byNode;
    for (const gpu::GpuSample &gpu : gpus) {
        if (const auto value = isHeat ? gpu.temperatureC : gpu.utilization)
            byNode[gpu.node] << *value;
    }
    for (const auto &[node, values] : byNode.asKeyValueRange())
        m_readings[node] = isHeat ? std::ranges::max(values)
                                  : std::reduce(values.begin(), values.end()) / double(values.size());
}

std::optional<double> NodeShades::figureOf(const Node &node) const
{
    if (needsSamples(m_colouring))
        return m_readings.contains(node.name) ? std::optional(m_readings[node.name]) : std::nullopt;
    const auto [used, total] = node.gpusTotal == 0 ? std::pair(node.cpusUsed, node.cpusTotal)
                                                   : std::pair(node.gpusUsed, node.gpusTotal);
    return used && total > 0 ? std::optional(100 * double(*used) / double(*total)) : std::nullopt;
}

Shade NodeShades::of(const Node &node) const
{
    if (!needsSamples(m_colouring) && node.isPoweredOff() && node.takesJobs())
        return poweredOff;
    // One that takes no jobs must not look free.
    const bool looksFree = !node.takesJobs() && (node.isOutOfService() || node.cpusUsed == 0);
    if (m_colouring == Colouring::State || (m_colouring == Colouring::Allocation && looksFree))
        return {node.tone()};
    const auto figure = figureOf(node);
    if (!figure)
        return {};
    const Scale &scale = scaleOf(m_colouring);
    return std::prev(std::ranges::upper_bound(scale.begin() + 1, scale.end(), *figure, {}, &Step::from))
        ->shade;
}

QString NodeShades::describe(const Node &node) const
{
    QStringList lines{Tr::tr("%1: %2").arg(node.name, node.stateText())};
    if (m_colouring != Colouring::State) {
        const QString what = m_colouring == Colouring::Allocation    ? Tr::tr("Allocated: %1")
                             : m_colouring == Colouring::Utilisation ? Tr::tr("Mean GPU utilisation: %1")
                                                                     : Tr::tr("Hottest GPU: %1");
        lines << what.arg(figureText(m_colouring, figureOf(node)));
    }
    return (lines << oneLine(node.reason)).join(u'\n').trimmed();
}

QList<std::pair<Shade, QString>> NodeShades::legend() const
{
    QList<std::pair<Shade, QString>> entries;
    if (m_colouring == Colouring::State) {
        entries = {{{Tone::Busy}, Tr::tr("In use")}, {{Tone::Good}, Tr::tr("Idle")}};
    } else {
        const Scale &scale = scaleOf(m_colouring);
        entries.emplace_back(scale[0].shade, u'<' + figureText(m_colouring, scale[1].from));
        for (size_t step = 1; step < scale.size(); ++step)
            entries.emplace_back(scale[step].shade, u'≥' + figureText(m_colouring, scale[step].from));
    }
    if (!needsSamples(m_colouring))
        entries << std::pair(poweredOff, Tr::tr("Off"))
                << std::pair(Shade{Tone::Waiting}, Tr::tr("Reserved or in maintenance"))
                << std::pair(Shade{Tone::Drained}, Tr::tr("Drained"))
                << std::pair(Shade{Tone::Failed}, Tr::tr("Down"));
    entries.emplace_back(Shade(), Tr::tr("Unknown"));
    return entries;
}

} // namespace gresdeck
