#include "gpu/live/holders.h"

namespace gresdeck {

bool holdsWholeNodes(const slurm::Job &job, const Snapshot<slurm::Node> &nodes)
{
    qint64 gpusThere = 0;
    for (const QString &name : job.nodes()) {
        if (const slurm::Node *node = nodes.find(name))
            gpusThere += node->gpusTotal.value_or(0);
    }
    return job.gpus == gpusThere;
}

Holders findHolders(const Snapshot<gpu::GpuSample> &gpus, const slurm::Job &job)
{
    if (job.gpus && std::ssize(gpus.rows) > *job.gpus)
        return {.partlyHeld = job.nodes()};
    Holders holders;
    for (const QString &node : job.nodes())
        holders.byNode.insert(node, {job.id, job.startsAt});
    return holders;
}

Holders findHolders(const Snapshot<gpu::GpuSample> &gpus, const Snapshot<slurm::Node> &nodes,
                    const Snapshot<slurm::Job> *jobs, const QHash<QString, gpu::Holder> &before)
{
    Holders holders;
    for (const gpu::GpuSample &gpu : gpus.rows) {
        const slurm::Node *node = nodes.find(gpu.node);
        if (!node || node->gpusUsed.value_or(0) == 0)
            continue;
        if (node->gpusUsed == node->gpusTotal)
            holders.byNode.insert(gpu.node,
                                  {.since = before.value(gpu.node, {.since = nodes.takenAt}).since});
        else
            holders.partlyHeld << gpu.node;
    }
    holders.partlyHeld.removeDuplicates();
    if (!jobs)
        return holders;

    for (const slurm::Job &job : jobs->rows) {
        if (!job.isRunning() || job.gpus.value_or(0) == 0)
            continue;
        const bool isWhole = holdsWholeNodes(job, nodes);
        for (const QString &name : job.nodes()) {
            const auto holder = holders.byNode.find(name);
            if (holder == holders.byNode.end())
                continue;
            if (isWhole)
                *holder = {job.id, job.startsAt};
            else
                holder->since = std::max(holder->since, job.startsAt);
        }
    }
    return holders;
}

} // namespace gresdeck
