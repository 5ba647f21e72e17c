#pragma once

#include "base/snapshot.h"
#include "slurm/query.h"

namespace gresdeck::slurm {

/// One row of the queue: a job, an array task, a range of waiting tasks or a heterogeneous component.
struct Job {
    QString id;        ///< As Slurm writes it: "12", "12_3", "12_[4-9%2]" or "12+1".
    qint64 number = 0; ///< The plain number, which differs from `id` for tasks and components.
    QString name;
    QString user;
    QString account;
    QString partition;
    QString qos;
    QString state;
    QString reason;
    QString nodeList;
    qint64 tasks = 1; ///< How many array tasks the row stands for.
    std::optional<qint64> nodeCount;
    std::optional<qint64> cpus;
    std::optional<qint64> memoryMib;
    std::optional<qint64> gpus; ///< Allocated, or while the job waits, requested.
    std::optional<qint64> priority;
    std::optional<std::chrono::seconds> elapsed;
    std::optional<std::chrono::seconds> timeLimit;
    bool isUnlimited = false;
    QDateTime submittedAt;
    QDateTime startsAt; ///< For a waiting job, the scheduler's estimate.

    QString key() const { return id; }
    bool isRunning() const { return state == u"RUNNING"; }
    bool isPending() const { return state == u"PENDING"; }
    bool hasEnded() const;
    QStringList nodes() const;
    QString timeLimitText() const;
};

/// What is too long to list for every job.
struct JobDetail {
    Job job;
    QString command;
    QString workDir;
    QString dependency;
    QString outputPath; ///< Empty if Slurm writes no file, or if its name is not settled yet.
    QString errorPath;
    bool isBatch = false;
};

enum class JobScope { Mine, Everyone };

Query<Snapshot<Job>> listJobs(JobScope scope);

/// One job, or the rows of an array or heterogeneous job. Slurm remembers ended ones for a few minutes.
[[nodiscard]] Result<Query<std::vector<JobDetail>>> findJobs(const QString &id);

/// The row that `id` means, among those that findJobs() gave.
[[nodiscard]] Result<JobDetail> pickJob(const std::vector<JobDetail> &rows, const QString &id);

/// `id` in a form that Slurm accepts back: it prints an array's throttle and stride, but reads neither.
QString idForCommand(QString id);

Error unknownJob(const QString &id);

} // namespace gresdeck::slurm
