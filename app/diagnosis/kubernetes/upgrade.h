#pragma once

#include "diagnosis/rule_context.h"
#include "kubernetes/resources.h"

// What stands in the way of an upgrade to another release of Slurm?
namespace gresdeck::diagnosis {

/// The major releases whose changes are known, the oldest first.
const QStringList &knownReleases();

/// Takes "25.11" or "25.11.2", and also releases that are yet to come.
[[nodiscard]] Result<> checkRelease(const QString &release);

struct Upgrade {
    QString release;
    Result<kube::ResourcesPtr> resources; ///< Null for a plain Slurm cluster.
};

Diagnosis judgeUpgrade(const Upgrade &upgrade, RuleContext context);

} // namespace gresdeck::diagnosis
