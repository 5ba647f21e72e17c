#pragma once

#include "gpu/live/source.h"

namespace gresdeck {

class SamplerSource;

/// The nodes in a hostlist that somebody has typed, if Slurm has listed them all. Any other name would have
/// us log in to some other machine.
[[nodiscard]] Result<GpuSubject> subjectOfNodes(Cluster &cluster, const QString &hostlist);

/// A step in the user's own job, or else a login to each node. It is not yet started, and stores nothing.
std::unique_ptr<SamplerSource> makeSampler(Cluster &cluster, const GpuSubject &subject);

/// The best source for a subject, not yet started, or why there is none. What is sampled of the user's own
/// job is stored. The source's name can change once it has started. It must not outlive the cluster.
[[nodiscard]] Result<std::unique_ptr<GpuSource>> makeGpuSource(Cluster &cluster, const GpuSubject &subject);

/// From the store, or for a finished job of which that has too little, from Prometheus. It starts no sampler.
/// Fails for a job that has not held GPUs.
void findGpuUsage(Cluster &cluster, const slurm::Job &job, QObject *context,
                  const Handler<gpu::GpuUsage> &handler);

} // namespace gresdeck
