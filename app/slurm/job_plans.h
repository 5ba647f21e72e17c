#pragma once

#include "base/plan.h"
#include "slurm/accounting.h"
#include "slurm/node.h"

// The changes to jobs; node_plans.h has the others. A builder fails, with the reason, where the change makes
// no sense.
namespace gresdeck::slurm {

/// The first few, and how many more there are.
QStringList shortened(QStringList lines);

// Those of the jobs that a change does not apply to are left out, and the plan says so.
[[nodiscard]] Result<Plan> cancelPlan(const std::vector<Job> &jobs, const QString &me);
[[nodiscard]] Result<Plan> holdPlan(const std::vector<Job> &jobs, const QString &me);
[[nodiscard]] Result<Plan> releasePlan(const std::vector<Job> &jobs, const QString &me);
[[nodiscard]] Result<Plan> requeuePlan(const std::vector<Job> &jobs, const QString &me);

/// To the batch scripts, or given the jobs' running steps, to those of them that are not ours.
[[nodiscard]] Result<Plan> signalPlan(const std::vector<Job> &jobs, const QString &me, const QString &signal,
                                      const std::optional<std::vector<Step>> &steps);

/// `age` is how long ago the jobs were read. A limit that would end one at once is refused.
[[nodiscard]] Result<Plan> timeLimitPlan(const std::vector<Job> &jobs, const QString &me,
                                         const QString &limit, std::chrono::seconds age);

/// The part of a job's family that `id` names: the whole of an array for "12", some of its tasks for
/// "12_3" or "12_[4-9]". `rows` come from findJobs().
[[nodiscard]] Result<std::vector<Job>> selectJobs(const std::vector<Job> &rows, const QString &id);

} // namespace gresdeck::slurm
