#pragma once

#include "base/plan.h"
#include "slurm/accounting.h"
#include "slurm/node.h"

// Every change that the product can make. A builder fails, with the reason, where the change makes no sense.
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

[[nodiscard]] Result<Plan> drainPlan(const std::vector<Node> &nodes, const QString &reason);
[[nodiscard]] Result<Plan> resumePlan(const std::vector<Node> &nodes);

/// Fails if a target's drain reason is no longer the one that the user saw, so that nobody resumes a
/// node, or overwrites its reason, without knowing of a fault that was found since.
[[nodiscard]] Result<> recheckNodes(const Plan &plan, const Snapshot<Node> &nodes);

/// The nodes that a typed host list names. An unknown name is an error, and so is Slurm's "ALL".
[[nodiscard]] Result<std::vector<Node>> selectNodes(const Snapshot<Node> &nodes, const QString &hostlist);

/// The part of a job's family that `id` names: the whole of an array for "12", some of its tasks for
/// "12_3" or "12_[4-9]". `rows` come from findJobs().
[[nodiscard]] Result<std::vector<Job>> selectJobs(const std::vector<Job> &rows, const QString &id);

} // namespace gresdeck::slurm
