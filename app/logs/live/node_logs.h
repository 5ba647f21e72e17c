#pragma once

#include "cluster/cluster.h"
#include "logs/source.h"

namespace gresdeck {

enum class NodeLog { Slurmd, Slurmctld, Kernel };
/// Never translated: it also names files in a support bundle.
QString nameOf(NodeLog log);

/// Where Slurm's configuration sends its daemons' logs. A path is empty for the system's journal.
struct DaemonLogs {
    QString slurmd;
    QString slurmctld;
    QString controller;
};

/// Asks the controller. If that is down, which is when its log matters, it reads slurm.conf.
slurm::Query<DaemonLogs> findDaemonLogs();

/// Looks on the node for a way in which this user may read that log, or says why there is none.
slurm::Query<LogSource> findNodeLog(const NodeName &node, NodeLog log, const DaemonLogs &daemons,
                                    const QString &user);

} // namespace gresdeck
