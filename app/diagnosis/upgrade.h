#pragma once

#include "diagnosis/explain.h"
#include "rules/upgrade_checks.h"

namespace gresdeck {

/// What stands in the way of that release of Slurm, on any cluster. It may be closed.
void checkUpgradeTo(Cluster &cluster, const QString &release, QObject *context, const Explained &then);

} // namespace gresdeck
