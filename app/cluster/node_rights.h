#pragma once

#include "cluster/cluster.h"

namespace gresdeck {

/// Whether the user may change nodes and partitions. For as long as that is not known they may try, and
/// Slurm decides.
class NodeRights : public QObject
{
    Q_OBJECT

public:
    static NodeRights &of(Cluster &cluster);

    /// Asks the cluster, the first time. A refusal is asked about again when the user refreshes.
    void learn();

    /// Fails, with the reason, also for a read-only profile.
    [[nodiscard]] Result<> check() const;

signals:
    void changed();

private:
    explicit NodeRights(Cluster &cluster);
    void read();

    Cluster &m_cluster;
    QString m_obstacle;
    bool m_hasAsked = false;
};

} // namespace gresdeck
