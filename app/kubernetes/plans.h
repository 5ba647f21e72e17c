#pragma once

#include "kubernetes/resources.h"
#include "slurm/node_plans.h"
#include "slurm/parsing.h"

// The changes to Slurm on Kubernetes. None is sent to an object that is no longer what the user saw.
//
// Where nodes must be empty first and are not known to be, the plan only drains them and says what to do
// next. Its subject is then Subject::Nodes.
namespace gresdeck::kube {

/// Whose Slurm nodes a change may take away: a NodeSet's, one worker's, or nobody's.
struct Reach {
    QString nodeSet;
    QString worker; ///< The name of its pod, or its name in Slurm.

    QList<const Pod *> podsIn(const Resources &resources) const;
};

/// What a plan is made from.
struct PlanInputs {
    ResourcesPtr resources;
    Result<Snapshot<slurm::Node>> nodes;
    slurm::JobsOnNodes jobs; ///< Everyone's, on the nodes within reach. An error also if some may be hidden.
};

enum class Draining { No, First };

/// `count` is as the user typed it.
[[nodiscard]] Result<Plan> scalePlan(const PlanInputs &inputs, const QString &nodeSet, const QString &count,
                                     Draining draining);

/// `name` is a workload's key or name, the name of one of its pods, or a role such as "controller".
[[nodiscard]] Result<Plan> restartWorkloadPlan(const Resources &resources, const QString &name);

/// The logs get a folder of their own in `logsFolder`. Without that, they are not saved.
[[nodiscard]] Result<Plan> restartWorkerPlan(const PlanInputs &inputs, const QString &worker,
                                             const QString &logsFolder);

Plan reconfigurePlan(slurm::Version version, bool isOnKubernetes);

} // namespace gresdeck::kube
