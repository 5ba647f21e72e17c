#pragma once

#include "cluster/cluster.h"
#include "gpu/live/source.h"

namespace gresdeck {

/// Keeps a GPU source on the nodes that a view shows, and none while it shows none.
class NodeGpus : public QObject
{
    Q_OBJECT

public:
    explicit NodeGpus(Cluster &cluster);

    /// It waits a moment, so that scrolling or holding an arrow key does not log in to every node on the way.
    void follow(QStringList nodes);

    /// Starts anew at the user's request, and so may ask them to log in.
    void retry() { start(Prompting::Allowed); }

    /// May be null.
    GpuSource *source() const { return m_source.get(); }
    const QStringList &nodes() const { return m_nodes; }
    std::vector<gpu::GpuSample> latest() const;

    /// Why there are no figures, or none for some nodes.
    std::optional<Error> trouble() const;

signals:
    /// There is another source, or none. The last one is destroyed after this.
    void replaced();
    void changed();

private:
    void start(Prompting prompting);
    void replace(std::unique_ptr<GpuSource> source, std::optional<Error> refusal);

    Cluster &m_cluster;
    QStringList m_nodes;
    QStringList m_sampled; // By the source, which lags behind.
    std::unique_ptr<GpuSource> m_source;
    std::optional<Error> m_refusal;
    QTimer m_settle;
};

} // namespace gresdeck
