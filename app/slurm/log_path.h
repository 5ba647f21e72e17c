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

/// Whether Slurm replaces one of these letters in the pattern: "jJ" for "a-%4j.out".
bool usesSymbol(const QString &pattern, const QString &letters);

} // namespace gresdeck::slurm
