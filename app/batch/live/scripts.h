#pragma once

#include "batch/retry.h"
#include "cluster/cluster.h"

namespace gresdeck {

/// The bytes of a file on this machine, or for "-", of standard input.
[[nodiscard]] Result<QByteArray> readLocalScript(const QString &path);

/// The same for a file on the cluster, at the user's request.
void readRemoteScript(Cluster &cluster, const QString &path, QObject *context,
                      const Handler<QByteArray> &handler);

struct FoundScript {
    QString text;
    QString source; ///< Where it came from, as a sentence.
};

/// A job's batch script: from our own store, else the controller, else accounting, else the file that it
/// named.
void findScript(Cluster &cluster, const slurm::Job &job, QObject *context,
                const Handler<FoundScript> &handler);

/// The same, with all else that it takes to submit the job again, and with its file if that has changed.
void findOriginal(Cluster &cluster, const slurm::Job &job, QObject *context,
                  const Handler<batch::Proposal> &handler);

/// Those that are the user's own batch jobs and have ended. An array's row stands for its tasks.
std::vector<slurm::Job> repeatableJobs(Cluster &cluster, const std::vector<slurm::Job> &jobs);

/// Of the arrays that `jobs` belong to, whether or not those tasks are among `jobs`.
std::vector<slurm::Job> failedTasks(Cluster &cluster, const std::vector<slurm::Job> &jobs);

/// Finds each one's original, in turn.
void findOriginals(Cluster &cluster, const QList<batch::Retry> &retries, QObject *context,
                   const Handler<QList<batch::Proposal>> &handler);

} // namespace gresdeck
