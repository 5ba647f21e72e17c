#pragma once

#include "cluster/accounting_feed.h"
#include "slurm/job.h"
#include "store/audit.h"

namespace gresdeck {

class Cluster;
class StoreThread;
namespace gpu {
class GpuHistory;
}

/// What outlasts the controller's memory: the user's finished jobs, from accounting and from what we saw of
/// them, and the changes that were made. It is kept in the store, on a thread of its own.
class History : public QObject
{
    Q_OBJECT

public:
    explicit History(Cluster &cluster);
    ~History() override;

    /// The queue, and the user's finished jobs, newest first. Null until the queue has answered or failed.
    const ListingPtr<slurm::Job> &jobs() const { return m_jobs; }

    /// A row that sums up each array among them, under the array's plain ID.
    const SnapshotPtr<slurm::Job> &arrays() const { return m_arrays; }

    /// A row of either.
    const slurm::Job *find(const QString &id) const;

    /// The jobs that the IDs stand for: for an array, its tasks.
    std::vector<slurm::Job> rows(const QStringList &ids) const;

    /// How far back finished jobs are listed. A week, at first.
    void setSpan(std::chrono::days span);
    std::chrono::days span() const { return m_accounting.span(); }

    /// Lists a finished job that the user has looked up, although it is too old or somebody else's.
    void include(const slurm::Job &job);

    /// Reads what accounting has gained. A watched cluster does so by itself: when jobs end, now and then,
    /// and after a failure.
    void refresh(Prompting prompting);
    const Feed &accounting() const { return m_accounting; }

    /// Why finished jobs may be missing, if so.
    std::optional<Error> gap() const;

    /// The same, unless the reason is that the site keeps no accounts.
    std::optional<Error> outage() const;

    /// Whether jobs() has all that the queue and accounting have answered.
    bool isSettled() const { return m_unmerged == 0; }

    /// How the store has last failed. Reading the cluster goes on without it.
    const std::optional<Error> &storeError() const;

    /// Keeps those of the rows that are the user's. Once `then` runs, they are kept even if the program ends.
    void notice(const std::vector<slurm::Job> &jobs, QObject *context, const std::function<void()> &then);

    /// The rows of a job's family that the controller has forgotten. Fails if only accounting could tell,
    /// and does not answer.
    void recall(const QString &id, QObject *context, const Handler<std::vector<slurm::Job>> &handler);

    /// Keeps what we submitted as job `id`. `then` gets the job's rows, once its files are stored too.
    void remember(const QString &id, const slurm::Submission &submission,
                  const Handler<std::vector<slurm::Job>> &then);

    /// Nothing for a job that was submitted by other means.
    void findSubmission(const slurm::Job &job, QObject *context,
                        const Handler<std::optional<slurm::Submission>> &handler);

    /// Adds to the GPU samples that are kept of a job.
    void saveSamples(const slurm::Job &job, const gpu::GpuHistory &batch);
    void findSamples(const slurm::Job &job, QObject *context, const Handler<gpu::GpuHistory> &handler);

    /// Adds a change to the log before it is sent. Succeeds once it is on disk.
    void announce(const store::AuditEntry &change, QObject *context, const Handler<> &handler);

    /// Adds a change to the log, or updates the one with that token.
    void record(const store::AuditEntry &change);

    /// The latest, with those of this run that could not be stored. Fails if the file cannot be
    /// read.
    void findChanges(QObject *context, const Handler<Snapshot<store::AuditEntry>> &handler);

signals:
    void changed();
    void recorded();
    void storeErrorChanged();

private:
    /// Then saves the jobs that have changed.
    template <typename Work>
    void write(const Work &work, const std::function<void()> &then = {});

    void save(const store::AuditEntry &change, const Handler<> &handler);
    void takeAccounting();
    void merge(const SnapshotPtr<slurm::Job> &ended = {});
    void settle(const QStringList &ids);
    void expectAccounting();

    Cluster &m_cluster;
    std::unique_ptr<StoreThread> m_store;
    AccountingFeed m_accounting;
    QTimer m_patience;
    QElapsedTimer m_sinceExpected;
    std::vector<slurm::Job> m_lookedUp;
    QHash<QString, store::AuditEntry> m_unrecorded;
    ListingPtr<slurm::Job> m_jobs;
    SnapshotPtr<slurm::Job> m_arrays;
    int m_unmerged = 0;
};

} // namespace gresdeck
