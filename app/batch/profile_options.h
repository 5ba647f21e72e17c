#pragma once

#include "slurm/job.h"

// The options that the user's login gives sbatch through variables such as SBATCH_PARTITION. They win over a
// script's, and lose to the command line's.
namespace gresdeck::batch {

/// Prints the variables, a line each.
Command listProfileOptions(const QString &setup);

/// What sbatch makes of the submission, given those lines. It is for judging, and is not what is sent.
slurm::Submission withProfileOptions(slurm::Submission submission, const QStringList &variables);

QStringList profileWarnings(const slurm::Submission &submission, const QStringList &variables);

} // namespace gresdeck::batch
