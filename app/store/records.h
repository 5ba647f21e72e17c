#pragma once

#include "slurm/job.h"
#include "store/audit.h"
#include "store/database.h"

namespace gresdeck::store {

/// What is stored for one user on one cluster.
class Records
{
public:
    Records(Database &database, QString owner) : m_database(database), m_owner(std::move(owner)) {}

    /// Those that ended since then, and those that had not ended when they were last seen. Like the next, it
    /// gives only the last job with each number.
    [[nodiscard]] Result<std::vector<slurm::Job>> jobsSince(const QDateTime &time) const;
    [[nodiscard]] Result<std::vector<slurm::Job>> familyOf(const QString &id) const;
    [[nodiscard]] Result<std::vector<slurm::Job>> newestJobs(int limit) const;
    [[nodiscard]] Result<> save(const std::vector<slurm::Job> &jobs) const;

    /// What was sent to sbatch, and the job that became of it.
    struct Submitted {
        slurm::Submission submission;
        QDateTime at;
        QString jobName; ///< Empty until Slurm has listed the job. The time is then only our estimate.

        /// Whether it is the job's own, as opposed to an earlier run's or another job's with that ID.
        bool isOf(const slurm::Job &job) const;
    };

    [[nodiscard]] Result<> save(const QString &id, const Submitted &submitted) const;

    /// Replaces the estimate with what Slurm says of the job.
    [[nodiscard]] Result<> confirm(const QDateTime &estimate, const slurm::Job &job) const;

    /// The last one with the job's ID that is no later than the job.
    [[nodiscard]] Result<std::optional<Submitted>> submissionUpTo(const slurm::Job &job) const;

    [[nodiscard]] Result<> save(const AuditEntry &change) const;
    [[nodiscard]] Result<Snapshot<AuditEntry>> latestChanges(int limit, const QString &otherOwner = {}) const;

private:
    Result<std::vector<slurm::Job>> jobsWhere(const QString &condition, const QVariant &value) const;

    Database &m_database;
    QString m_owner;
};

} // namespace gresdeck::store
