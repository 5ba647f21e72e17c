#pragma once

#include "base/plan.h"
#include "slurm/job.h"

// The commands that test and send a submission. The script travels on standard input, and leaves no file.
namespace gresdeck::batch {

/// sbatch names a job after its file, which it does not get to see.
slurm::Submission withDefaultName(slurm::Submission submission, const QString &name);

/// The same as submitPlan()'s, with --test-only.
Command testCommand(const slurm::Submission &submission);

/// When the job would start, from what the test printed on standard error. Invalid if it did not say.
QDateTime readExpectedStart(const QByteArray &errors);

/// Whether the test failed only for want of nodes. It does so even if they are just drained.
bool mayBeQueuedAnyway(const QByteArray &errors);

Plan submitPlan(const slurm::Submission &submission);
[[nodiscard]] Result<QString> readJobId(const QByteArray &output);

/// The variables that sbatch must not see: those that would override the submission, or divert it.
QStringList overridingVariables(const slurm::Submission &submission);

} // namespace gresdeck::batch
