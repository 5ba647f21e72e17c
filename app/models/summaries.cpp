#include "models/summaries.h"

#include "base/text.h"
#include "base/tr.h"

namespace gresdeck {
namespace {

void add(std::optional<qint64> &sum, std::optional<qint64> part)
{
    sum = sum && part ? std::optional(*sum + *part) : std::nullopt;
}

} // namespace

GpuCounts &GpuCounts::operator+=(const slurm::Node &node)
{
    add(total, node.gpusTotal);
    add(used, node.gpusUsed);
    add(free, node.gpusFree());
    add(unavailable, node.gpusUnavailable());
    return *this;
}

GpuCounts countGpus(const std::vector<slurm::Node> &nodes)
{
    GpuCounts counts;
    for (const slurm::Node &node : nodes)
        counts += node;
    return counts;
}

QString summarise(const Snapshot<slurm::Job> &jobs)
{
    qint64 running = 0;
    qint64 pending = 0;
    std::optional<qint64> gpus = 0;
    for (const slurm::Job &job : jobs.rows) {
        pending += job.isPending() ? job.tasks : 0;
        if (job.isRunning()) {
            ++running;
            add(gpus, job.gpus);
        }
    }
    return Tr::tr("Running %1  ·  Pending %2  ·  GPUs held %3")
        .arg(countText(running), countText(pending), countText(gpus));
}

QString summarise(const Snapshot<slurm::Node> &nodes)
{
    const GpuCounts gpus = countGpus(nodes.rows);
    return Tr::tr("GPUs in use %1  ·  Free %2  ·  Unavailable %3")
        .arg(countText(gpus.used), countText(gpus.free), countText(gpus.unavailable));
}

} // namespace gresdeck
