#pragma once

#include "base/command.h"
#include "gpu/vendor.h"

namespace gresdeck::gpu {

/// Whether the sampler should learn, once, which device file each GPU has. That is a costly query.
enum class Minors { Skip, Read };

/// The loop that runs on each node. It takes a sample for each line of input, and ends cleanly when its
/// input closes or falls silent, so that a killed app or a dead link leaves nothing behind.
Command samplerTask(Minors minors = Minors::Skip);

/// Reassembles reports from one sampler's lines, or from the interleaved lines of "srun --label".
class SamplerReader
{
public:
    QList<NodeReport> feed(const QByteArray &bytes, const QDateTime &now);

private:
    struct Rank {
        Vendor vendor = allVendors.front()(); // Unless the sampler names another.
        TaggedLines pending;
        QList<GpuSample> gpus; // As last seen.

        NodeReport finish(const QString &node, int status, const QDateTime &now);
        void remember(const GpuSample &gpu);
    };

    QByteArray m_partial;
    QHash<QString, Rank> m_ranks;
};

} // namespace gresdeck::gpu
