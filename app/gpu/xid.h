#pragma once

#include "base/finding.h"
#include "base/snapshot.h"
#include "gpu/sample.h"

// Xids are the NVIDIA driver's reports of errors, in the kernel log.
namespace gresdeck::gpu {

struct XidEvent {
    QString address; ///< See pciAddress().
    int code = 0;
    QDateTime at; ///< Invalid if the line has no date.
    QString text;
    std::optional<int> index; ///< Of its GPU among all of the node's.
};

/// From dmesg or journalctl, in any order. A time without a zone is taken as UTC. Lines such as
/// "gpu 0000:3b:00.0" may list the node's GPUs, which the driver numbers in the order of their addresses.
QList<XidEvent> parseXids(const QByteArray &log);

/// "0000:3b:00", for the kernel's spelling and nvidia-smi's alike. Empty for anything else.
QString pciAddress(const QString &busId);

/// Which events matter.
struct XidScope {
    QDateTime from;
    QDateTime to;

    /// For a job, the events on other GPUs of its nodes are somebody else's. For nodes, a fault of the
    /// hardware still matters when it is older than `from`.
    bool isJob = false;

    /// The job may have neighbours, so that an event counts only on a GPU that is known to be its own.
    bool isShared = false;
};

/// Whether it can be told if the event is on this GPU.
bool canPlace(const XidEvent &event, const GpuSample &gpu);

/// One finding for each code.
QList<Finding> explainXids(const QMap<QString, QList<XidEvent>> &eventsByNode,
                           const Snapshot<GpuSample> &gpus, const XidScope &scope);

} // namespace gresdeck::gpu
