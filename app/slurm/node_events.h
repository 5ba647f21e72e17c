#pragma once

#include "slurm/query.h"

namespace gresdeck::slurm {

/// A time for which a node was out of service.
struct NodeEvent {
    QDateTime startedAt;
    QDateTime endedAt; ///< Invalid while it lasts.
    QString state;     ///< In sinfo's words, such as "drained".
    QString user;
    QString reason;
};

inline constexpr int nodeEventDays = 90;

/// From accounting, the newest first. Costs the controller nothing.
Query<QList<NodeEvent>> listNodeEvents(const QString &node);

} // namespace gresdeck::slurm
