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

} // namespace gresdeck
