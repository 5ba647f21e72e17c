#pragma once

#include "gpu/history.h"
#include "slurm/job.h"
#include "store/database.h"

namespace gresdeck::store {

/// The GPU samples of one user's jobs on one cluster. Each run of a requeued job has its own.
class Samples
{
public:
    /// In bytes, for all clusters together. Beyond it, the jobs that were sampled longest ago lose theirs.
    static constexpr qint64 defaultCap = 256 << 20;

    Samples(Database &database, QString owner, qint64 cap = defaultCap)
        : m_database(database), m_owner(std::move(owner)), m_cap(cap)
    {
    }

    /// Adds to what the job has. The two may overlap.
    [[nodiscard]] Result<> add(const slurm::Job &job, const gpu::GpuHistory &batch) const;
    [[nodiscard]] Result<gpu::GpuHistory> of(const slurm::Job &job) const;

private:
    QVariantList keyOf(const slurm::Job &job) const;
    Result<> insert(const slurm::Job &job, const gpu::GpuHistory &batch) const;
    Result<> compact(const slurm::Job &job) const;
    Result<> trim() const;

    Database &m_database;
    QString m_owner;
    qint64 m_cap;
};

} // namespace gresdeck::store
