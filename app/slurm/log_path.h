#pragma once

#include "slurm/job.h"

namespace gresdeck {

enum class LogStream { Output, Errors };

} // namespace gresdeck

namespace gresdeck::slurm {

/// The file that a batch job writes for `pattern`, as squeue reports it. Empty while a part of the name
/// is still open, as the node is until the job starts.
QString logPath(QString pattern, const Job &job, const QString &workDir, const QString &batchHost);

/// The files with their patterns set to these, as Slurm reports them, and with the paths that follow.
JobFiles withLogs(JobFiles files, const QString &output, const QString &errors, const Job &job,
                  const QString &batchHost);

/// The pattern that an sbatch command line seems to give, if any. Accounting keeps that line unquoted.
QString patternIn(const QString &submitLine, LogStream stream);

} // namespace gresdeck::slurm
