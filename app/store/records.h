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

    /// Those that ended since then, and those that had not ended when they were last seen.
    [[nodiscard]] Result<std::vector<slurm::Job>> jobsSince(const QDateTime &time) const;
    [[nodiscard]] Result<std::vector<slurm::Job>> familyOf(const QString &id) const;
    [[nodiscard]] Result<> save(const std::vector<slurm::Job> &jobs) const;

    /// Slurm uses an ID again in the end, so the job's name is kept too, if it is known, and must agree.
    [[nodiscard]] Result<> save(const QString &id, const QString &jobName,
                                const slurm::Submission &submission) const;
    [[nodiscard]] Result<std::optional<slurm::Submission>> submissionOf(const slurm::Job &job) const;

    [[nodiscard]] Result<> save(const Change &change) const;
    [[nodiscard]] Result<Snapshot<Change>> latestChanges(int limit, const QString &otherOwner = {}) const;

private:
    Result<std::vector<slurm::Job>> jobsWhere(const QString &condition, const QVariant &value) const;

    Database &m_database;
    QString m_owner;
};

} // namespace gresdeck::store
