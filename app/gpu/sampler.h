#pragma once

#include "base/command.h"
#include "gpu/sampler_rows.h"

namespace gresdeck::gpu {

/// Whether the sampler should learn, once, which device file each GPU has. That is a costly query.
enum class Minors { Skip, Read };

/// The loop that runs on each node. It takes a sample for each line of input, and ends cleanly when its
/// input closes or falls silent, so that a killed app or a dead link leaves nothing behind.
Command samplerTask(Minors minors = Minors::Skip);

/// One node's answer to one request.
struct NodeReport {
    QString node;
    QList<GpuSample> gpus;
    QList<int> minorNumbers; ///< By index, where they have been read.
    QString problem;         ///< Empty when nvidia-smi worked.

    /// Slurm then counts slices, so its number of GPUs says nothing about ours.
    bool hasMig() const;
};

/// Reassembles reports from one sampler's lines, or from the interleaved lines of "srun --label". Each
/// sample has the latest of the figures that are read only now and then.
class SamplerReader
{
public:
    QList<NodeReport> feed(const QByteArray &bytes, const QDateTime &now);

private:
    struct Rank {
        QHash<QString, QStringList> pending; // By tag. The main query's lines have none.
        QList<GpuSample> gpus;               // As last seen.
        QHash<QString, QStringList> slices;
        std::optional<QHash<QString, QList<GpuProcess>>> processes;
        QList<int> minorNumbers;

        NodeReport finish(const QString &node, int status, const QDateTime &now);
        void remember(const GpuSample &gpu);
    };

    QByteArray m_partial;
    QHash<QString, Rank> m_ranks;
};

} // namespace gresdeck::gpu
