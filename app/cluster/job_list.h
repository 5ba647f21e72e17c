#pragma once

#include "base/async.h"
#include "base/listing.h"
#include "slurm/job.h"

namespace gresdeck {

class Cluster;
namespace store {
class JobMerger;
}

/// The jobs that the views list: the queue, and the user's finished jobs from accounting and from the store.
/// A new queue is listed at once, however busy the store is. What the store adds follows.
class JobList : public QObject
{
    Q_OBJECT

public:
    explicit JobList(Cluster &cluster);

    /// Newest first. Null until the queue has answered or failed.
    const ListingPtr<slurm::Job> &jobs() const { return m_jobs; }

    /// A row that sums up each array among them, under the array's plain ID.
    const SnapshotPtr<slurm::Job> &arrays() const { return m_arrays; }

    /// A row of either.
    const slurm::Job *find(const QString &id) const;

    /// The jobs that the IDs stand for: for an array, its tasks.
    std::vector<slurm::Job> rows(const QStringList &ids) const;

    /// How far back finished jobs are listed. A week, at first.
    void setSpan(std::chrono::days span);
    std::chrono::days span() const;

    /// Lists a finished job that the user has looked up, although it is too old or somebody else's.
    void include(const slurm::Job &job);

    /// Whether jobs() has all that the queue, accounting and the store have answered.
    bool isSettled() const { return m_pending == 0 && !m_loading; }

    /// Stores those of the rows that are the user's. Once `then` runs, they are kept even if the program
    /// ends.
    void keep(const std::vector<slurm::Job> &jobs, QObject *context, const std::function<void()> &then);

    /// The rows of a job's family that the controller has forgotten. Fails if only accounting could tell,
    /// and does not answer.
    void recall(const QString &id, QObject *context, const Handler<std::vector<slurm::Job>> &handler);

signals:
    void changed();

private:
    void load();
    void unload();
    void addAccounted(const SnapshotPtr<slurm::Job> &ended);
    void askAccounting(const QStringList &ids);
    void update();

    Cluster &m_cluster;
    std::shared_ptr<store::JobMerger> m_merger;
    std::unique_ptr<QObject> m_loading;
    bool m_isLoaded = false; // The merger is this cluster's, and has the stored jobs.
    bool m_hasNewQueue = false;
    bool m_hasNewAccounts = false;
    int m_pending = 0;
    std::vector<slurm::Job> m_lookedUp;
    QList<SnapshotPtr<slurm::Job>> m_earlyAccounts; // Those that came before it was loaded.
    ListingPtr<slurm::Job> m_jobs;
    SnapshotPtr<slurm::Job> m_arrays;
    QThreadPool m_thread;
};

} // namespace gresdeck
