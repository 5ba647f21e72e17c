#pragma once

#include "kubernetes/plans.h"

// What keeps a change in Kubernetes from hitting the wrong object, or a job.
namespace gresdeck::kube {

/// Whether somebody has said why it is out of service. Slurm's own "Not responding" does not count.
bool hasReason(const slurm::Node &node);

/// Says that there is no such thing, unless it is the right to list `resource` that is missing.
tl::unexpected<Error> notFound(const Resources &resources, QStringView resource, const QString &message,
                               const QStringList &known = {});

/// Reads one object anew.
Check checkOfObject(const Scope &scope, const Object &object,
                    const std::function<Result<QString>(const Object &now)> &judge);

/// That it is still the same object, and that `partOf` it is as the user saw it.
Check isAsSeen(const Scope &scope, const Object &seen,
               const std::function<QJsonValue(const Object &)> &partOf);

/// Reads the pods anew: all, or the one with that name.
Check checkOfPods(const Scope &scope, const QString &name,
                  const std::function<Result<QString>(const Snapshot<Pod> &now)> &judge);

/// Asks for a right beforehand, so that no node is drained in vain. `resource` is as in "pods/log" or
/// "nodesets.sunk.coreweave.com".
Check isAllowed(const Scope &scope, const QString &verb, const QString &resource, const QString &name);

/// The checks must pass after what the plan has been given to do so far.
void require(Plan &plan, const QList<Check> &checks);

/// That the nodes take no jobs and have none.
QList<Check> areVacant(const QStringList &nodes);

/// Adds the draining of the nodes to a plan that has no preparations yet. Unless they are known to have no
/// job, returns a plan that only drains instead, which says `putOff` and what to do next.
/// `reason` is not translated: Slurm shows it to everyone on the cluster.
Result<Plan> afterDraining(Plan plan, const std::vector<slurm::Node> &nodes, const slurm::JobsOnNodes &jobs,
                           const QString &reason, const QString &putOff);

} // namespace gresdeck::kube
