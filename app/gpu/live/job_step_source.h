#pragma once

#include "gpu/live/sampler_source.h"

#include <QSet>

namespace gresdeck {

/// Samples the GPUs of one running job for as long as it exists. It adds one step to the job, or where
/// the nodes hold different numbers of GPUs, one for each number.
class GpuMonitor : public SamplerSource
{
    Q_OBJECT

public:
    GpuMonitor(Cluster &cluster, slurm::Job job) : SamplerSource(cluster), m_job(std::move(job)) {}

    QString name() const override;
    void start(Asking asking) override;

private:
    void launch(const slurm::Allocation &allocation, Asking asking);
    void endStep(const Command &command, const Result<int> &status, const QByteArray &errors);
    void select(const slurm::Share &share, telemetry::NodeReport &report) override;

    slurm::Job m_job;
    QSet<QString> m_unconfined; // The nodes that show a step more than its own GPUs.
    int m_restarts = 0;
};

} // namespace gresdeck
