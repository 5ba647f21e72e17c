#pragma once

#include "cluster/cluster.h"
#include "slurm/steps.h"
#include "telemetry/gpu_history.h"
#include "telemetry/sampler.h"

namespace gresdeck {

/// Samples the GPUs of one running job for as long as it exists. It adds one step to the job, or where
/// the nodes hold different numbers of GPUs, one for each number.
class GpuMonitor : public QObject
{
    Q_OBJECT

public:
    GpuMonitor(Cluster &cluster, slurm::Job job);

    /// Starts, or starts again after a failure. The history stays. Once cut off, it does so by itself.
    void start(Asking asking);
    void stop(const Error &why);
    bool isStarted() const { return m_isStarted; }

    const slurm::Job &job() const { return m_job; }
    const telemetry::GpuHistory &history() const { return m_history; }

    /// While it runs, a GPU that has fallen silent has unknown figures. Once stopped, the last ones stay.
    Snapshot<telemetry::GpuSample> latest() const;

    /// When the first sample came; invalid until then.
    QDateTime since() const { return m_since; }

    /// Whether every node has answered or been given up on.
    bool hasHeardFromAll() const { return m_hasHeardFromAll; }

    /// Why it has stopped.
    const std::optional<Error> &error() const { return m_error; }

    /// What is wrong with single nodes, while the others go on.
    std::optional<Error> nodeProblems() const;

signals:
    void changed();

private:
    struct Sampler {
        std::unique_ptr<Channel> channel;
        telemetry::SamplerReader reader;
        QByteArray errors;
    };
    struct Watched {
        slurm::Share share;
        QDateTime heardAt;
        QString problem;
    };

    void launch(const slurm::Allocation &allocation, Asking asking);
    void addSampler(const Command &command);
    void take(telemetry::NodeReport report);
    void tick();
    void announce();

    Cluster &m_cluster;
    slurm::Job m_job;
    telemetry::GpuHistory m_history;
    QMap<QString, Watched> m_nodes;
    std::vector<std::unique_ptr<Sampler>> m_samplers;
    std::optional<Error> m_error;
    QDateTime m_since;
    QDateTime m_launchedAt;
    bool m_isStarted = false;
    bool m_hasHeardFromAll = false;
    int m_restarts = 0;
    int m_resumptions = 0; // Since the last sample.
    std::unique_ptr<QObject> m_request;
    QTimer m_ticker;
    QTimer m_announcer;
};

} // namespace gresdeck
