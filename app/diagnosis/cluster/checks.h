#pragma once

#include "diagnosis/diagnosis.h"
#include "slurm/node.h"
#include "slurm/site.h"

// Is the cluster well?
namespace gresdeck::diagnosis {

/// What is known before anything is read.
struct ClusterFacts {
    QString name;
    slurm::Site site;
    std::optional<Error> closed; ///< Why it is, if it is.
    QStringList warnings;        ///< The transport's.
    bool mayWrite = true;        ///< Whether a temporary file may prove that storage is writable.
};

/// What is still to be read, which depends on the readings so far: a controller that does not answer is
/// asked nothing more. Empty once all is there.
Probes nextClusterProbes(const ClusterFacts &facts, const Readings &readings);

Diagnosis judgeCluster(const ClusterFacts &facts, const Readings &readings);

/// Slurm's nodes, if those readings got as far.
std::optional<Snapshot<slurm::Node>> nodesIn(const Readings &readings);

} // namespace gresdeck::diagnosis
