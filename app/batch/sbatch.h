#pragma once

#include "base/plan.h"
#include "batch/replies.h"
#include "slurm/job.h"

// The commands that test and send a submission. Each runs as if the user had logged in, typed their `setup`
// line, and then typed it. The script travels on standard input.
namespace gresdeck::batch {

/// sbatch names a job after its file, which it does not get to see.
slurm::Submission withDefaultName(slurm::Submission submission, const QString &name);

/// Prints the variables, such as SBATCH_PARTITION, through which the user's login gives sbatch options, a
/// line each. They win over a script's options, and lose to the command line's.
Command listProfileOptions(const QString &setup);

/// What sbatch makes of the submission, given those lines. It is for judging, and is not what is sent.
slurm::Submission withProfileOptions(slurm::Submission submission, const QStringList &variables);

QStringList profileWarnings(const slurm::Submission &submission, const QStringList &variables);

/// The same as submitPlan()'s, with --test-only.
Command testCommand(const slurm::Submission &submission, const QString &setup = {});

Plan submitPlan(const slurm::Submission &submission, const QString &setup = {});

/// Nothing unless it is an array whose indices can be read.
std::optional<int> arrayTaskCount(const slurm::Submission &submission);

/// What it asks for, in the form's words. Empty if it leaves everything to the defaults.
QString requestText(const slurm::Submission &submission);

/// The same of the job that Slurm has made of it.
QString grantText(const slurm::Job &job);

/// Whether the job has the partition, the nodes and the time that were asked for.
bool isGrantedAsAsked(const slurm::Submission &submission, const slurm::Job &job);

} // namespace gresdeck::batch
