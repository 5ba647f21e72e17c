#pragma once

#include "slurm/job.h"

// What slurmdbd knows. None of it involves the controller.
namespace gresdeck::slurm {

/// The user's jobs that have ended, among those that waited or ran from `since` ago to `until` ago.
Query<Snapshot<Job>> listEndedJobs(const QString &user, std::chrono::seconds since, Version version,
                                   std::chrono::seconds until = {});

/// The ended rows of those jobs' families, however long ago. The IDs must be well formed.
Query<Snapshot<Job>> findEndedJobs(const QStringList &ids, Version version);

/// Whether the error says that the site keeps no accounts, as opposed to their being out of reach.
bool lacksAccounting(const Error &error);

struct Step {
    QString id; ///< "12.0" or "12_3.batch"
    QString job;
    QString name;
    QString state;
    QString nodeList;
    std::optional<std::chrono::seconds> elapsed;
    std::optional<qint64> exitCode;
    std::optional<qint64> signal;
    std::optional<qint64> peakMemoryMib;
    bool wasStopped = false; ///< On purpose: somebody cancelled it.

    QString key() const { return id; }

    /// Started by the job with srun, as opposed to its batch script and the steps that we add.
    bool isWork() const;

    /// It ended badly, and was neither stopped nor sent the SIGTERM that steps get when their job ends.
    bool hasFailed() const;
};

/// All the steps that a job has had.
Query<Snapshot<Step>> listSteps(const Job &job);

/// Those that run now. This one does ask the controller, once for each job.
Query<Snapshot<Step>> listRunningSteps(const std::vector<Job> &jobs);

} // namespace gresdeck::slurm
