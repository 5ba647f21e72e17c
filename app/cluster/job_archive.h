#pragma once

#include "slurm/job.h"

#include <QObject>

namespace gresdeck {

class Cluster;
namespace gpu {
class GpuHistory;
}

/// What the store keeps of the user's jobs besides their rows: what was submitted, and the GPU samples.
class JobArchive : public QObject
{
public:
    explicit JobArchive(Cluster &cluster) : m_cluster(cluster) {}

    /// Keeps what we submitted as job `id`. `then` gets the job's rows, once its files are stored too.
    void saveSubmission(const QString &id, const slurm::Submission &submission,
                        const Handler<std::vector<slurm::Job>> &then);

    /// Nothing for a job that was submitted by other means.
    void findSubmission(const slurm::Job &job, QObject *context,
                        const Handler<std::optional<slurm::Submission>> &handler);

    /// Adds to the GPU samples that are kept of a job.
    void saveSamples(const slurm::Job &job, const gpu::GpuHistory &batch);
    void findSamples(const slurm::Job &job, QObject *context, const Handler<gpu::GpuHistory> &handler);

private:
    Cluster &m_cluster;
};

} // namespace gresdeck
