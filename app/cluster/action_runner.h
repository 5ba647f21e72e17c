#pragma once

#include "base/plan.h"
#include "cluster/cluster.h"

namespace gresdeck {

/// Carries out one plan: the only place where the product changes a cluster. It rechecks the targets,
/// sends the command once and never again, reads back what it did, logs it, and has the lists read anew.
/// It belongs to the cluster and finishes even if whoever started it has gone.
class ActionRunner : public QObject
{
    Q_OBJECT

public:
    /// The handler gets the command's standard output, or what the plan's read-back says.
    static void start(Cluster &cluster, const Plan &plan, QObject *context,
                      const Handler<QByteArray> &handler);

signals:
    void finished();

private:
    ActionRunner(Cluster &cluster, Plan plan);

    void begin();
    void recheck();
    void announce();
    void send();
    void readBack(const Result<QByteArray> &outcome);
    void finish(const Result<QByteArray> &outcome);

    Cluster &m_cluster;
    Plan m_plan;
    store::Change m_change;
    Result<QByteArray> m_outcome;
};

} // namespace gresdeck
