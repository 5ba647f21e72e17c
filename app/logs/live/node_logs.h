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

/// Runs those two queries, the first only once.
class NodeLogFinder
{
public:
    explicit NodeLogFinder(Cluster &cluster) : m_cluster(cluster) {}

    /// An empty `node` is the login node. The context must not outlive the finder.
    void find(const QString &node, NodeLog log, Prompting prompting, QObject *context,
              const Handler<LogSource> &handler);

    /// Empty until a daemon's log has been looked for.
    QString controller() const { return m_daemons ? m_daemons->controller : QString(); }

private:
    Cluster &m_cluster;
    std::optional<DaemonLogs> m_daemons;
};

} // namespace gresdeck
