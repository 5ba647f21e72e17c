#pragma once

#include "base/snapshot.h"
#include "slurm/query.h"
#include "slurm/state.h"

namespace gresdeck::slurm {

struct Node {
    QString name;
    QString address;
    QString state; ///< "idle", "mixed", "draining"…, without sinfo's marks.
    QString marks; ///< The signs that followed it, such as * for a node that does not respond.
    QStringList partitions;
    QStringList gpuTypes;
    QString features;
    std::optional<qint64> gpusTotal;
    std::optional<qint64> gpusUsed;
    std::optional<qint64> cpusTotal;
    std::optional<qint64> cpusUsed;
    std::optional<qint64> memoryMib;
    std::optional<qint64> memoryUsedMib;
    QString reason;
    QString reasonUser;
    QDateTime reasonAt;

    QString key() const { return name; }
    Tone tone() const;

    /// The state and its marks, in words: "Idle, not responding".
    QString stateText() const;
    /// The same without its capital. The marks are translated, so their case is left alone.
    QString stateInSentence() const;

    /// Drained, down or on the way there, so that there is something to resume.
    bool isOutOfService() const;

    /// Not so while it is out of service, reserved, in maintenance or not responding.
    bool takesJobs() const;

    /// Its unused GPUs are all one or all the other, by whether it takes jobs.
    std::optional<qint64> gpusFree() const;
    std::optional<qint64> gpusUnavailable() const;
};

/// All of them, or the one with that name.
Query<Snapshot<Node>> listNodes(const QString &name = {});

} // namespace gresdeck::slurm
