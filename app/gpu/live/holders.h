#pragma once

#include "gpu/health.h"
#include "slurm/job.h"
#include "slurm/node.h"

namespace gresdeck {

struct Holders {
    QHash<QString, gpu::Holder> byNode;
    QStringList partlyHeld; ///< It is not known which of their GPUs are free.
};

/// Whether the job has every GPU of its nodes.
bool holdsWholeNodes(const slurm::Job &job, const Snapshot<slurm::Node> &nodes);

/// The job, unless the source shows more GPUs than it has.
Holders findHolders(const Snapshot<gpu::GpuSample> &gpus, const slurm::Job &job);

/// Who holds the nodes on which these GPUs are. Where the list of jobs does not tell, a node counts as held
/// from when it was first seen full, which `before` remembers.
Holders findHolders(const Snapshot<gpu::GpuSample> &gpus, const Snapshot<slurm::Node> &nodes,
                    const Snapshot<slurm::Job> *jobs, const QHash<QString, gpu::Holder> &before);

} // namespace gresdeck
