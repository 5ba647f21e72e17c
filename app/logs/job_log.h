#pragma once

#include "slurm/log_path.h"

namespace gresdeck {

struct JobLog {
    QString path;
    QString caveat; ///< Why the path is only a guess, or why the file may hold more than this job's lines.
    bool isShared = false; ///< Another job may have written what it holds, so no cause is drawn from it.

    bool operator==(const JobLog &) const = default;
};

/// The file that Slurm names for that stream, or why there is none. What it holds now is for findLogs() to
/// say.
[[nodiscard]] Result<JobLog> logFileOf(const slurm::Job &job, LogStream stream);

/// Whether both streams go to the same place.
bool hasOneLog(const slurm::Job &job);

/// Whether the name has the job's ID in it, so that no other job is given the same.
bool hasOwnName(const slurm::Job &job, LogStream stream);

/// The pattern that Slurm reports, or else the one that sbatch's command line seems to give, if any.
QString logPatternOf(const slurm::Job &job, LogStream stream);

/// Judges whose lines the job's log holds, by when it was last written to and by the `others` that ran.
/// It fails if they are another job's.
[[nodiscard]] Result<JobLog> attributeLog(JobLog log, const slurm::Job &job, LogStream stream,
                                          const QDateTime &writtenAt, const std::vector<slurm::Job> &others);

/// The last job before this one that wrote to the file, if any.
const slurm::Job *earlierWriter(const QString &path, const slurm::Job &job,
                                const std::vector<slurm::Job> &others);

/// For clocks that differ, for tasks that take their time to die, and for a site's report on the job.
inline constexpr std::chrono::seconds logLeeway{300};

/// Whether the time is within the job's run, give or take the leeway.
bool isDuringRun(const QDateTime &time, const slurm::Job &job);

} // namespace gresdeck
