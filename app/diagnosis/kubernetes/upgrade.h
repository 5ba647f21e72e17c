#pragma once

#include "diagnosis/cluster/checks.h"
#include "kubernetes/resources.h"

// What stands in the way of an upgrade to another release of Slurm?
namespace gresdeck::diagnosis {

/// The major releases whose changes are known, the oldest first.
const QStringList &knownReleases();

/// Takes "25.11" or "25.11.2", and also releases that are yet to come.
[[nodiscard]] Result<> checkRelease(const QString &release);

struct UpgradeFacts {
    ClusterFacts cluster;
    QString release;
    Result<kube::ResourcesPtr> resources; ///< Null for a plain Slurm cluster.
};

Probes nextUpgradeProbes(const UpgradeFacts &facts, const Readings &readings);
Diagnosis judgeUpgrade(const UpgradeFacts &facts, const Readings &readings);

} // namespace gresdeck::diagnosis
