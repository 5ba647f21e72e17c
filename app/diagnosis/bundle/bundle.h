#pragma once

#include "base/plan.h"
#include "gpu/live/source.h"

namespace gresdeck {
class Cluster;
}

// The archive that goes with a request for help.
namespace gresdeck::bundle {

/// A job, some nodes, or with neither, the cluster.
using Topic = GpuSubject;

struct File {
    QString name; ///< Its path inside the bundle's folder.
    QByteArray content;

    bool isPicture() const { return name.endsWith(u".png"); }
    qsizetype maskCount() const;
};

struct Bundle {
    QString name;      ///< Of its folder, and of the archive without its ending.
    QList<File> files; ///< The summary first. Their secrets are masked.
    int gaps = 0;      ///< How many things the summary lists as not read or not checked.

    /// For whoever can draw them. If there are none, the summary says why.
    gpu::GpuHistory samples;

    /// The summary names what was left out.
    Bundle without(const QStringList &names) const;
};

/// The logs of more nodes than this are not read.
constexpr qsizetype mostNodes = 8;

/// "job 12", "gpu-[01-02]" or "the cluster"
QString titleOf(const Topic &topic);

/// It never fails: the summary says what could not be read. Without `samples`, it looks in the
/// store and in Prometheus.
void gather(Cluster &cluster, const Topic &topic, const gpu::GpuHistory &samples, QObject *context,
            const std::function<void(const Bundle &)> &then);

/// As a .tar.gz that only its owner can read. Replaces the file as a whole, or not at all.
[[nodiscard]] Result<> write(const Bundle &bundle, const QString &path);

/// Whether a bundle of the plan's targets should be offered first.
bool destroysLogs(const Plan &plan);

} // namespace gresdeck::bundle
