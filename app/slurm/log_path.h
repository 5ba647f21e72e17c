#pragma once

#include "slurm/job.h"

namespace gresdeck::slurm {

/// The file that a batch job writes for `pattern`, as squeue reports it. Empty while a part of the name
/// is still open, as the node is until the job starts.
QString logPath(QString pattern, const Job &job, const QString &workDir, const QString &batchHost);

} // namespace gresdeck::slurm
