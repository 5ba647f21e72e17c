#pragma once

#include "cluster/cluster.h"
#include "cluster/gpu_source.h"
#include "slurm/steps.h"
#include "telemetry/sampler.h"

namespace gresdeck {

/// Samples the GPUs of one running job for as long as it exists. It adds one step to the job, or where
/// the nodes hold different numbers of GPUs, one for each number.
class GpuMonitor : public GpuSource
{
    Q_OBJECT

public:
    GpuMonitor(Cluster &cluster, slurm::Job job);

    QString name() const override;
    void start(Asking asking) override;
    void stop(const Error &why) override;
    std::optional<Error> nodeProblems() const override;
    bool isStarted() const { return isLive(); }

    const slurm::Job &job() const { return m_job; }

    /// Whether every node has answered or been given up on.
    bool hasHeardFromAll() const;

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

    Cluster &m_cluster;
    slurm::Job m_job;
    QMap<QString, Watched> m_nodes;
    std::vector<std::unique_ptr<Sampler>> m_samplers;
    QDateTime m_launchedAt;
    int m_restarts = 0;
    int m_resumptions = 0; // Since the last sample.
    std::unique_ptr<QObject> m_request;
    QTimer m_ticker;
};

} // namespace gresdeck
