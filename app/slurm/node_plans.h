#pragma once

#include "base/plan.h"
#include "slurm/job.h"
#include "slurm/node.h"
#include "slurm/partition.h"

// The changes to nodes and partitions. Each is read back from Slurm. One to nodes is not sent if a drain
// reason is no longer the one that the user saw, so that nobody overlooks a fault that was found since.
namespace gresdeck::slurm {

QStringList namesOf(const std::vector<Node> &nodes);

/// The nodes that a typed host list names. An unknown name is an error, and so is Slurm's "ALL".
[[nodiscard]] Result<std::vector<Node>> selectNodes(const Snapshot<Node> &nodes, const QString &hostlist);

/// Everyone's jobs that hold any of the nodes.
Query<Snapshot<Job>> listJobsOn(const QStringList &nodes);

/// What that query gave.
using JobsOnNodes = Result<Snapshot<Job>>;

/// It is out of service, or has a reboot to cancel.
bool canResume(const Node &node);

enum class AfterReboot { Resume, StayDown };

/// What a change does with the nodes that are out for another reason than the one that it is about.
enum class OtherReasons { LeaveOut, Include };

/// Why it was taken out, without what Slurm notes by itself. Empty if that leaves nothing.
QString givenReason(const Node &node);

/// Each of those once, without the empty one.
QStringList givenReasons(const std::vector<Node> &nodes);

[[nodiscard]] Result<Plan> drainPlan(const std::vector<Node> &nodes, const JobsOnNodes &jobs,
                                     const QString &reason, OtherReasons others = OtherReasons::LeaveOut);

/// Where the nodes are out for different reasons, it needs the `reason` that no longer holds, or to include
/// all.
[[nodiscard]] Result<Plan> resumePlan(const std::vector<Node> &nodes,
                                      OtherReasons others = OtherReasons::LeaveOut,
                                      const QString &reason = {});
[[nodiscard]] Result<Plan> rebootPlan(const std::vector<Node> &nodes, const JobsOnNodes &jobs,
                                      const QString &reason, AfterReboot after,
                                      OtherReasons others = OtherReasons::LeaveOut);

/// It kills the jobs, and so is not sent if there is one that the user did not see. Nodes that would return
/// by themselves are drained as well.
[[nodiscard]] Result<Plan> downPlan(const std::vector<Node> &nodes, const JobsOnNodes &jobs,
                                    const QString &reason, bool returnsEagerly,
                                    OtherReasons others = OtherReasons::LeaveOut);

/// `state` is "UP", "DOWN" or "DRAIN".
[[nodiscard]] Result<Plan> partitionPlan(const Partition &partition, const QString &state);

} // namespace gresdeck::slurm
