#pragma once

#include "cluster/cluster.h"
#include "diagnosis/rule_context.h"

namespace gresdeck {

/// Runs once, later, and never after its context or the cluster is destroyed.
using Explained = std::function<void(const Diagnosis &)>;

/// Runs the rules, reads what they found wanting, and runs them again until they want nothing more. That
/// ends, since they want each reading once.
void diagnose(Cluster &cluster, const diagnosis::Rules &rules, QObject *context, const Explained &then);

/// The same for rules that turn on what the user may see and change, which is learned first.
void diagnoseForUser(Cluster &cluster, const diagnosis::Rules &rules, QObject *context,
                     const Explained &then);

/// Passes on `first` together with the diagnosis that it is given.
Explained addedTo(const Diagnosis &first, const Explained &then);

} // namespace gresdeck
