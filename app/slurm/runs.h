#pragma once

#include "slurm/job.h"

// Slurm gives a number out again, on another cluster and on a rebuilt one, and it gives a requeued job a new
// submit time. What follows tells the one from the other.
namespace gresdeck::slurm {

/// One of the times that a job was queued.
struct Run {
    qint64 number = 0;
    QDateTime submittedAt;
    bool wasRequeued = false; ///< It ended in a way after which Slurm queues a job again by itself.
};

/// Every run that accounting has under those numbers, oldest first. Costs the controller nothing.
Query<QList<Run>> findRuns(const QList<qint64> &numbers);

/// Whether `job` is the one that was submitted at that earlier time, and has been requeued since. `runs` is
/// empty if accounting does not tell.
bool isRequeuedSince(const Job &job, const QDateTime &submittedAt, const QList<Run> &runs);

/// What a cluster says of its own past.
struct Past {
    QList<Run> runs;
    Snapshot<Job> queue;
    std::optional<qint64> nextJobId;
};

/// Whether that is the cluster on which the jobs ran. Nothing if it knows none of their numbers any longer.
std::optional<bool> hasRun(const Past &past, const std::vector<Job> &jobs);

} // namespace gresdeck::slurm
