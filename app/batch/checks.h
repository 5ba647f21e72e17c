#pragma once

#include "batch/options.h"
#include "slurm/job.h"
#include "slurm/partition.h"

// What can be said of a script without asking the cluster.
namespace gresdeck::batch {

/// Fails, with the line, for a script that cannot be submitted.
[[nodiscard]] Result<> checkScript(const QString &script);

/// What sbatch accepts in silence, and yet does not do what it seems to.
QStringList scriptWarnings(const QString &script);

/// For a shell script that is given arguments, and never reads them.
QStringList argumentWarnings(const slurm::Submission &submission);

/// Slurm queues a job that exceeds its partition's limits, or that it does not let in, and never starts it.
/// `parents` is empty where a partition's lists do not cover sub-accounts, and absent where it is not known.
QStringList limitWarnings(const OptionList &options, const Snapshot<slurm::Partition> &partitions,
                          const std::optional<slurm::AccountParents> &parents = {});

/// Those of the script, and after them those of the command line, which win.
OptionList optionsOf(const slurm::Submission &submission);

} // namespace gresdeck::batch
