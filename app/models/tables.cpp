#include "models/tables.h"

#include "base/text.h"
#include "base/tr.h"

#include <limits>

namespace gresdeck {
namespace {

using slurm::Job;
using slurm::Node;
using telemetry::GpuSample;

template <typename Row, typename Reader>
Column<Row> textColumn(const ColumnLayout &layout, Reader reader)
{
    const std::function<QString(const Row &)> text = reader;
    return {.layout = layout, .text = text, .key = [text](const Row &row) {
                const QString value = text(row);
                return value.isEmpty() ? SortKey() : SortKey(naturalKey(value));
            }};
}

Column<Job> countColumn(const QString &title, int width, std::optional<qint64> Job::*count)
{
    return {.layout = {title, width, CellStyle::Number},
            .text = [count](const Job &job) { return countText(job.*count); },
            .key = [count](const Job &job) { return sortKey(job.*count); }};
}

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

SortKey durationKey(std::optional<std::chrono::seconds> duration)
{
    return duration ? SortKey(double(duration->count())) : SortKey();
}

} // namespace

QString runTimeText(const Job &job, std::chrono::seconds age)
{
    if (job.isPending())
        return {};
    return durationText(job.isRunning() && job.elapsed ? *job.elapsed + age : job.elapsed);
}

std::vector<Column<Job>> jobColumns(const Age &age)
{
    auto state =
        textColumn<Job>({Tr::tr("State"), 12}, [](const Job &job) { return slurm::stateLabel(job.state); });
    state.tone = [](const Job &job) { return slurm::toneOf(job.state); };
    return {
        textColumn<Job>({Tr::tr("ID"), 11, CellStyle::Code}, &Job::id),
        textColumn<Job>({Tr::tr("Name"), 13, CellStyle::Text, true}, &Job::name),
        textColumn<Job>({Tr::tr("User"), 7}, &Job::user),
        state,
        textColumn<Job>({Tr::tr("Partition"), 8}, &Job::partition),
        countColumn(Tr::tr("Nodes"), 5, &Job::nodeCount),
        countColumn(Tr::tr("GPUs"), 6, &Job::gpus),
        {.layout = {Tr::tr("Run time"), 8, CellStyle::Number},
         .text = [age](const Job &job) { return runTimeText(job, age()); },
         .key = [](const Job &job) { return durationKey(job.elapsed); }},
        {.layout = {Tr::tr("Limit"), 8, CellStyle::Number},
         .text = &Job::timeLimitText,
         .key =
             [](const Job &job) {
                 return job.isUnlimited ? SortKey(std::numeric_limits<double>::max())
                                        : durationKey(job.timeLimit);
             }},
        {.layout = {Tr::tr("Priority"), 10, CellStyle::Number},
         .text = [](const Job &job) { return job.priority ? QString::number(*job.priority) : unknownText(); },
         .key = [](const Job &job) { return sortKey(job.priority); }},
        textColumn<Job>({Tr::tr("Reason"), 14, CellStyle::Text, true}, &Job::reason),
    };
}

std::vector<Column<Node>> nodeColumns()
{
    auto state = textColumn<Node>({Tr::tr("State"), 13}, &Node::stateText);
    state.tone = &Node::tone;
    return {
        textColumn<Node>({Tr::tr("Node"), 10, CellStyle::Code}, &Node::name),
        state,
        textColumn<Node>({Tr::tr("Partitions"), 16},
                         [](const Node &node) { return node.partitions.join(", "); }),
        usageColumn(Tr::tr("GPUs"), 7, &Node::gpusUsed, &Node::gpusTotal, countText),
        usageColumn(Tr::tr("CPUs"), 10, &Node::cpusUsed, &Node::cpusTotal, countText),
        usageColumn(Tr::tr("Memory"), 18, &Node::memoryUsedMib, &Node::memoryMib, memoryText),
        textColumn<Node>({Tr::tr("Reason"), 14, CellStyle::Text, true}, &Node::reason),
    };
}

std::vector<Column<GpuSample>> gpuColumns()
{
    std::vector columns{textColumn<GpuSample>({Tr::tr("GPU"), 12, CellStyle::Code, true}, &GpuSample::label)};
    for (const telemetry::Metric metric : telemetry::allMetrics) {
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

QStringList searchableText(const Job &job)
{
    return {job.id, job.name, job.user, job.state, job.partition, job.account, job.reason, job.nodeList};
}

QStringList searchableText(const Node &node)
{
    return QStringList{node.name, node.stateText(), node.features, node.reason} + node.partitions
           + node.gpuTypes;
}

QStringList searchableText(const GpuSample &gpu)
{
    return {gpu.label(), gpu.name, gpu.uuid};
}

} // namespace gresdeck
