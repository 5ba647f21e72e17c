#pragma once

#include "gpu/live/monitor.h"

namespace gresdeck {

/// Keeps a GPU source on the nodes that a view shows, and none while it shows none.
class NodeGpus : public GpuMonitor
{
    Q_OBJECT

public:
    explicit NodeGpus(Cluster &cluster);

    /// It waits a moment, so that scrolling or holding an arrow key does not log in to every node on the way.
    void follow(QStringList nodes);

    /// Starts anew at the user's request, and so may ask them to log in.
    void retry() { start(Prompting::Allowed); }

    std::vector<gpu::GpuSample> latest() const;

private:
    void start(Prompting prompting);

    QStringList m_nodes; // The subject lags behind them.
    QTimer m_settle;
};

} // namespace gresdeck
