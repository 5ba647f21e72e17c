#pragma once

#include "base/command.h"
#include "gpu/sample.h"

#include <QHash>

#include <functional>

namespace gresdeck::gpu {

/// One node's answer to one request.
struct NodeReport {
    QString node;
    QString tool; ///< What was asked, such as "nvidia-smi".
    QList<GpuSample> gpus;
    QList<int> minorNumbers; ///< By index, where they have been read.
    QString problem;         ///< Empty when the tool worked.

    /// Slurm then counts slices, so its number of GPUs says nothing about ours.
    bool hasMig() const;
};

/// The lines of one report, by tag. The main query's have none.
using TaggedLines = QHash<QString, QStringList>;

/// Reads one node's reports in turn, and may remember what only some of them have. It gives the GPUs, and as
/// the problem, the first line that it could not read. `earlier` has each GPU as it was last seen.
using VendorReader = std::function<NodeReport(const TaggedLines &lines, const QList<GpuSample> &earlier)>;

/// A maker of GPUs. Its part of the sampler is gpu/NAME.sh.
struct Vendor {
    QString name;
    QString tool;
    QString fields;      ///< The script's $fields.
    VendorReader reader; ///< Each node gets a copy.
};

Vendor nvidia();

/// A node is sampled by the first whose driver it has.
inline constexpr std::array allVendors{nvidia};

/// All that remains of a GPU when it is lost.
GpuSample asLost(const GpuSample &gpu);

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
