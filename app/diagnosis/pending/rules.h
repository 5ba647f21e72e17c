#pragma once

#include "diagnosis/rule_context.h"
#include "slurm/job.h"

// Why a job waits, and why one was rejected.
namespace gresdeck::diagnosis {

/// Of an array's rows, the waiting one with the worst reason, and then with the most tasks. Null if none
/// waits.
const slurm::Job *mostTellingWait(const std::vector<slurm::Job> &rows);

Diagnosis judgeWait(const slurm::Job &job, const RuleContext &known);
Diagnosis judgeRejection(const slurm::Submission &submission, const Error &refusal, const RuleContext &known);

} // namespace gresdeck::diagnosis
