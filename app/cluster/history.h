#pragma once

#include "cluster/feed.h"
#include "slurm/job.h"
#include "store/audit.h"

namespace gresdeck {

class Cluster;
namespace telemetry {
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
    std::chrono::days span() const { return m_span; }

    /// Reads what accounting has gained. On a watched cluster that happens by itself, when jobs end.
    void refresh(Asking asking);
    const Feed &accounting() const { return m_accounting; }

    /// Why finished jobs may be missing, if so.
    std::optional<Error> gap() const;

    /// Whether jobs() has all that the queue and accounting have answered.
    bool isSettled() const { return m_unmerged == 0; }

    /// How the store has last failed. Everything else goes on without it.
    const std::optional<Error> &storeError() const { return m_storeError; }

    /// Keeps those of the rows that are the user's.
    void notice(const std::vector<slurm::Job> &jobs);

    /// The rows of a job's family that the controller has forgotten.
    void recall(const QString &id, QObject *context, const Handler<std::vector<slurm::Job>> &handler);

    /// Keeps what we submitted as job `id`. `then` runs once the job's files are stored too.
    void remember(const QString &id, const slurm::Submission &submission,
                  const std::function<void()> &then = {});

    /// The same, with the job's rows as Slurm first lists them.
    void remember(const QString &id, const slurm::Submission &submission,
                  const Handler<std::vector<slurm::Job>> &then);

    /// Nothing for a job that was submitted by other means.
    void findSubmission(const slurm::Job &job, QObject *context,
                        const Handler<std::optional<slurm::Submission>> &handler);

    /// Adds to the GPU samples that are kept of a job.
    void saveSamples(const slurm::Job &job, const telemetry::GpuHistory &batch);
    void findSamples(const slurm::Job &job, QObject *context, const Handler<telemetry::GpuHistory> &handler);

    /// Adds a change to the log, or updates the one with that token. `then` runs once it is on disk.
    void record(const store::Change &change, const std::function<void()> &then = {});

    /// The latest, newest first.
    void findChanges(QObject *context, const Handler<Snapshot<store::Change>> &handler);

signals:
    void changed();
    void recorded();
    void storeFailed();

private:
    struct Backstage;

    template <typename Work, typename Then>
    void backstage(const Work &work, QObject *context, const Then &then);

    /// Then saves the jobs that have changed.
    template <typename Work>
    void write(const Work &work, const std::function<void()> &then = {});

    slurm::Query<Snapshot<slurm::Job>> accountingQuery() const;
    void merge(const SnapshotPtr<slurm::Job> &ended = {});
    void settle(const QStringList &ids);
    void expectAccounting();

    Cluster &m_cluster;
    FeedOf<slurm::Job> m_accounting;
    QDateTime m_readUntil; // Accounting has been read for the whole span, up to this time.
    QTimer m_patience;
    QElapsedTimer m_sinceExpected;
    std::chrono::days m_span{7};
    ListingPtr<slurm::Job> m_jobs;
    SnapshotPtr<slurm::Job> m_arrays;
    int m_unmerged = 0;
    std::optional<Error> m_storeError;
    std::shared_ptr<Backstage> m_backstage;
    QThreadPool m_thread;
};

} // namespace gresdeck
