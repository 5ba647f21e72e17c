#pragma once

#include "gpu/live/health_checker.h"

namespace gresdeck {

/// The GPUs of one subject at a time: the best source for them, their health, and when they are sampled.
class GpuMonitor : public QObject
{
    Q_OBJECT

public:
    explicit GpuMonitor(Cluster &cluster) : m_cluster(cluster) {}

    /// The source is not started yet.
    void open(const GpuSubject &subject);
    void close();

    const GpuSubject &subject() const { return m_subject; }
    bool isPast() const { return m_subject.job && m_subject.job->hasEnded(); }

    /// Both are null while there is no source. The checks begin when the checker is first asked for.
    GpuSource *source() const { return m_source.get(); }
    GpuHealthChecker *checker();

    /// Why there is no source, why it has stopped, or what is wrong with some nodes.
    std::optional<Error> trouble() const;

    /// Up to now, or to the end of a finished job.
    void setRange(std::chrono::milliseconds length);

    /// Out of view, only the sampler in the user's own job goes on, because each start adds a step to the
    /// job.
    void setInView(bool isInView);

signals:
    /// There is another source, or none. The last one is destroyed after this.
    void replaced();
    void changed();

private:
    Cluster &m_cluster;
    GpuSubject m_subject;
    std::unique_ptr<GpuSource> m_source;
    std::unique_ptr<GpuHealthChecker> m_checker;
    std::optional<Error> m_refusal;
    bool m_isPaused = false;
};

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
