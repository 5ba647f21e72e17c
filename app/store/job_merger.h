#pragma once

#include "base/listing.h"
#include "slurm/job.h"

#include <QMutex>

#include <set>

namespace gresdeck::store {

/// One user's jobs, each pieced together from the controller, accounting and the store. A job is known by its
/// plain number, which stays when a range of tasks shrinks to one. Any thread may use it.
class JobMerger
{
public:
    explicit JobMerger(QString user) : m_user(std::move(user)) {}

    /// From the store. What is already here is newer, and stays.
    void restore(const std::vector<slurm::Job> &jobs);

    /// From the controller, which knew them at that time.
    void see(const std::vector<slurm::Job> &jobs, const QDateTime &at);

    /// The same for its whole list: a job that is missing there has ended. Returns whether a job has
    /// newly ended, of which accounting has more to say.
    bool seeQueue(const SnapshotPtr<slurm::Job> &queue);

    /// The families of those that are not here yet.
    QStringList unknownFamiliesAmong(const std::vector<slurm::Job> &jobs) const;

    /// From accounting.
    void settle(const std::vector<slurm::Job> &jobs);

    /// The queue's rows, those that ended since then, and the `others`. The newest come first, and tasks in
    /// their order. The queue must outlive the list, which refers to its rows.
    Listing<slurm::Job> list(const Snapshot<slurm::Job> &queue, const QDateTime &since,
                             const std::vector<slurm::Job> &others = {}) const;

    /// The rows of a family that the controller no longer knows.
    std::vector<slurm::Job> forgottenFamily(const QString &id) const;

    /// The families of jobs whose ending is still unknown, each only once.
    QStringList takeUnsettled(qsizetype limit);

    /// The first so many of the jobs that have changed since they were last taken.
    std::vector<slurm::Job> takeUnsaved(size_t limit = SIZE_MAX);

    /// They could not be saved after all.
    void markUnsaved(const std::vector<slurm::Job> &jobs);

private:
    static inline const auto blank = std::make_shared<const slurm::Job>();

    struct Entry {
        /// Never null. Until the job ends, it is usually a row of the last queue, which saves a copy.
        std::shared_ptr<const slurm::Job> job = blank;
        bool wasAskedFor = false;
        QDateTime seenAt; // By the controller. Invalid if that was before we started.
    };

    bool see(const slurm::Job &job, const QDateTime &at, const SnapshotPtr<slurm::Job> &queue);
    void put(Entry &entry, const slurm::Job &job);
    void put(Entry &entry, std::shared_ptr<const slurm::Job> job);

    mutable QMutex m_mutex;
    QString m_user;
    QHash<qint64, Entry> m_entries;
    std::set<qint64> m_unsaved;
};

} // namespace gresdeck::store
