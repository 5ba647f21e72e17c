#pragma once

#include "cluster/cluster.h"
#include "kubernetes/plans.h"

namespace gresdeck {

/// Reads the resources anew, and then asks Slurm about the nodes within reach. It fails only without those:
/// what Slurm's silence means is for the plan to decide.
void readPlanInputs(Cluster &cluster, const kube::Reach &reach, QObject *context,
                    const Handler<kube::PlanInputs> &handler);

/// Where the logs of restarted workers are kept.
QString podLogsFolder();

} // namespace gresdeck
