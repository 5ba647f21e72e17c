#include "models/tables.h"

#include "base/tr.h"
#include "diagnosis/summary.h"
#include "models/columns.h"

namespace gresdeck {
namespace {

using gpu::GpuSample;
using slurm::Node;
using slurm::Tone;
using store::AuditEntry;

template <typename Number>
std::optional<double> ratio(std::optional<Number> used, std::optional<Number> total)
{
    return used && total > 0 ? std::optional(double(*used) / double(*total)) : std::nullopt;
}

Column<Node> usageColumn(const QString &title, int width, std::optional<qint64> Node::*used,
                         std::optional<qint64> Node::*total, QString (*format)(std::optional<qint64>))
{
    return {.layout = {title, width, CellStyle::Number},
            .text = [=](const Node &node) { return fractionText(format(node.*used), format(node.*total)); },
            .key = [used](const Node &node) { return sortKey(node.*used); },
            .fill = [=](const Node &node) { return ratio(node.*used, node.*total); }};
}

QString briefAndReason(const Node &node)
{
    const QString brief = diagnosis::briefOf(node);
    return node.reason.contains(brief, Qt::CaseInsensitive)   ? node.reason
           : brief.contains(node.reason, Qt::CaseInsensitive) ? brief
                                                              : brief + "  ·  " + node.reason;
}

} // namespace

std::vector<Column<Node>> nodeColumns()
{
    auto state = textColumn<Node>({Tr::tr("State")}, &Node::stateText);
    state.tone = &Node::tone;
    return {
        textColumn<Node>({Tr::tr("Node"), 24, CellStyle::Code}, &Node::name),
        state,
        textColumn<Node>({.title = Tr::tr("Partitions"), .importance = Importance::Minor},
                         [](const Node &node) { return node.partitions.join(", "); }),
        usageColumn(Tr::tr("GPUs"), 5, &Node::gpusUsed, &Node::gpusTotal, countText),
        usageColumn(Tr::tr("CPUs"), 7, &Node::cpusUsed, &Node::cpusTotal, countText),
        usageColumn(Tr::tr("Memory"), 12, &Node::memoryUsedMib, &Node::memoryMib, memoryText),
        textColumn<Node>({.title = Tr::tr("Reason"), .stretches = true, .importance = Importance::Explains},
                         &Node::reason),
    };
}

std::vector<Column<Node>> withBriefs(std::vector<Column<Node>> columns)
{
    Column<Node> &reason = columns.back();
    reason = textColumn<Node>(reason.layout, briefAndReason);
    reason.exact = &Node::reason;
    return columns;
}

std::vector<Column<GpuSample>> gpuColumns()
{
    std::vector columns{textColumn<GpuSample>({Tr::tr("GPU"), 12, CellStyle::Code, true}, &GpuSample::label)};
    for (const gpu::Metric metric : gpu::allMetrics) {
        columns.push_back(
            {.layout = {metricName(metric), 8, CellStyle::Number},
             .text = [metric](const GpuSample &gpu) { return metricText(metric, gpu.value(metric)); },
             .key = [metric](const GpuSample &gpu) { return sortKey(gpu.value(metric)); },
             .fill =
                 [metric](const GpuSample &gpu) { return ratio(gpu.value(metric), gpu.ceiling(metric)); }});
    }
    columns.push_back(textColumn<GpuSample>({Tr::tr("Model"), 16, CellStyle::Text, true}, &GpuSample::name));
    columns.push_back(textColumn<GpuSample>({Tr::tr("UUID"), 16, CellStyle::Code, true}, &GpuSample::uuid));
    return columns;
}

std::vector<Column<AuditEntry>> auditColumns()
{
    const auto toneOf = [](const AuditEntry &change) {
        return change.status == u"done"     ? Tone::Good
               : change.status == u"failed" ? Tone::Failed
                                            : Tone::Unknown;
    };
    auto outcome = textColumn<AuditEntry>({Tr::tr("Outcome")}, [toneOf](const AuditEntry &change) {
        const Tone tone = toneOf(change);
        return tone == Tone::Good     ? Tr::tr("Done")
               : tone == Tone::Failed ? Tr::tr("Failed")
                                      : Tr::tr("Unknown");
    });
    outcome.tone = toneOf;
    return {{.layout = {Tr::tr("Time"), 30},
             .text = [](const AuditEntry &change) { return timeText(change.at); },
             .key = [](const AuditEntry &change) { return SortKey(double(change.at.toMSecsSinceEpoch())); }},
            outcome,
            textColumn<AuditEntry>({Tr::tr("Change"), 20}, &AuditEntry::title),
            textColumn<AuditEntry>({Tr::tr("Command"), 20, CellStyle::Code, true}, &AuditEntry::command),
            textColumn<AuditEntry>(
                {.title = Tr::tr("Result"), .stretches = true, .importance = Importance::Explains},
                &AuditEntry::message)};
}

std::vector<Facet<Node>> nodeFacets()
{
    const auto states = [](const Node &node) {
        QStringList words{node.state, node.takesJobs() ? QString("healthy") : QString("out")};
        if (node.isPoweredOff())
            words << "off";
        return words;
    };
    return {textFacet("name", &Node::name),
            {"state", states},
            {"partition", &Node::partitions},
            {"type", &Node::gpuTypes},
            {"feature", [](const Node &node) { return node.features.split(u','); }},
            textFacet("reason", &Node::reason),
            {"gpus", {}, &Node::gpusTotal},
            {"used", {}, &Node::gpusUsed},
            {"free", {}, &Node::gpusFree},
            {"unavailable", {}, &Node::gpusUnavailable}};
}

QStringList searchableText(const AuditEntry &change)
{
    return {change.title, change.targets, change.command, change.message};
}

QStringList searchableText(const Node &node)
{
    return QStringList{node.name, node.stateText(), node.features, briefAndReason(node)} + node.partitions
           + node.gpuTypes;
}

QStringList searchableText(const GpuSample &gpu)
{
    return {gpu.label(), gpu.name, gpu.uuid};
}

} // namespace gresdeck
