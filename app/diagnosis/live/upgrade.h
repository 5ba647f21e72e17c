#pragma once

#include "diagnosis/kubernetes/upgrade.h"
#include "diagnosis/live/explain.h"

namespace gresdeck {

/// What stands in the way of that release of Slurm, on any cluster. It may be closed.
void checkUpgradeTo(Cluster &cluster, const QString &release, QObject *context, const Explained &then);

} // namespace gresdeck
