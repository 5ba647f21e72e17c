#pragma once

#include "base/snapshot.h"
#include "slurm/parsing.h"
#include "slurm/query.h"
#include "slurm/state.h"

namespace gresdeck::slurm {

/// The parts of a node's GPUs that jobs can ask for.
struct GpuParts {
    QString name; ///< "shard" or "mps". Empty if its GPUs are given out only whole.
    std::optional<qint64> total = 0;
    std::optional<qint64> free; ///< Slurm 22.05 and earlier do not say.
};

struct Node {
    QString name;
    QString address;
    QString state;           ///< "idle", "mixed", "draining"…, without sinfo's marks.
    QString marks;           ///< The signs that followed it, such as * for a node that does not respond.
    bool isReserved = false; ///< A reservation holds it now, which the state alone can hide.
    QStringList partitions;
    QStringList closedPartitions; ///< Those of them that are not up.
    QStringList gpuTypes;
    QString features;
    std::optional<qint64> gpusTotal;
    std::optional<qint64> gpusUsed; ///< Whole or in part: neither kind can be given out whole.
    GpuParts gpuParts;
    std::optional<qint64> cpusTotal;
    std::optional<qint64> cpusUsed;
    std::optional<qint64> memoryMib;
    std::optional<qint64> memoryUsedMib;
    QString reason;
    QString reasonUser;
    QDateTime reasonAt;

    QString key() const { return name; }
    Tone tone() const;

    /// In Slurm's own terms: "idle*", "mixed+reserved".
    QString rawState() const;

    /// The state and its marks, in words: "Idle, not responding".
    QString stateText() const;
    /// The same without its capital. The marks are translated, so their case is left alone.
    QString stateInSentence() const;

    bool isPoweredOff() const { return marks.contains(u'~'); }

    /// Drained, down or on the way there, so that there is something to resume.
    bool isOutOfService() const;

    /// Not so while it is out of service, reserved, in maintenance or not responding.
    bool takesJobs() const;

    /// Its unused GPUs are all one or all the other, by whether it takes jobs.
    std::optional<qint64> gpusFree() const;
    std::optional<qint64> gpusUnavailable() const;
};

/// All of them, or the one with that name. Give the version where free GPUs matter: Slurm 20.11 takes a
/// second request to tell which nodes are reserved.
Query<Snapshot<Node>> listNodes(const QString &name = {}, Version version = {});

/// Slurm marks a node as not responding when it is resumed, until it has been asked. Here one that was out
/// and answering in the `previous` list is not silent before the next.
Query<Snapshot<Node>> watchNodes(const SnapshotPtr<Node> &previous, Version version = {});

} // namespace gresdeck::slurm
