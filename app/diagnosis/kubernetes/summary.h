#pragma once

#include "base/finding.h"
#include "kubernetes/resources.h"
#include "slurm/node.h"

namespace gresdeck::diagnosis {

/// What a listing of the namespace alone can tell, at no cost to the cluster: the worst first, and none where
/// all is well. With Slurm's nodes, also where the two views disagree. A cause that only a log names is left
/// to checkCluster().
QList<Finding> summarizeKubernetes(const kube::Resources &resources,
                                   const Snapshot<slurm::Node> *nodes = nullptr);

} // namespace gresdeck::diagnosis
