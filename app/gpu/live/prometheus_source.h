#pragma once

#include "gpu/live/job_follower.h"
#include "gpu/live/prometheus_client.h"
#include "gpu/live/source.h"
#include "kubernetes/resources.h"

namespace gresdeck {

/// GPUs as the site's Prometheus knows them, in any range of time. Following the present, it asks only for
/// what is new. It fails if there is no data, and tries again by itself if Prometheus was unreachable.
class PrometheusSource : public GpuSource
{
    Q_OBJECT

public:
    PrometheusSource(Cluster &cluster, GpuSubject subject);

    QString name() const override;
    void start(Prompting prompting) override;
    void stop(const Error &why) override;
    bool isLive() const override { return GpuSource::isLive() && isFollowing(); }

    /// Within a job's own time, which is also what a range outside it gives. At first, the last hour, or all
    /// of a finished job. Up to the present, never less than the rules need.
    void setRange(const QDateTime &from, const QDateTime &to) override;

    Snapshot<gpu::GpuSample> latest() const override { return history().latest(m_readAt); }
    std::optional<Error> nodeProblems() const override;

    /// Whether it shows more GPUs than the job holds, because it cannot tell which those are.
    bool showsWholeNodes() const { return m_showsWholeNodes; }

signals:
    /// With data or with an error.
    void answered();

private:
    QDateTime present() const;
    bool isFollowing() const;
    Result<> settleScope();
    gpu::prometheus::Window nextWindow();
    void fetch();
    bool awaitsResources();
    void take(const gpu::prometheus::Window &window, const gpu::prometheus::Reading &reading);
    void fail(const Error &why);

    GpuSubject m_subject;
    PrometheusClient m_client;
    JobFollower m_follower;
    gpu::prometheus::Scope m_scope;
    qint64 m_gpus = 0; // As Slurm counts them.
    std::chrono::seconds m_length = std::chrono::hours(1);
    QDateTime m_to;
    gpu::GpuHistory m_steps;
    std::optional<gpu::prometheus::Window> m_fetched; // The last that went into m_steps.
    QDateTime m_readAt;
    QStringList m_warnings; // Their gaps stay for as long as m_steps.
    QStringList m_notes;
    bool m_showsWholeNodes = false;
    bool m_isWanted = false;
    bool m_needsAllocation;
    bool m_needsResources = true;
    kube::ResourcesPtr m_resources;
    QTimer m_next;
    std::unique_ptr<QObject> m_request;
};

} // namespace gresdeck
