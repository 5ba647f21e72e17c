#pragma once

#include "diagnosis/diagnosis.h"
#include "slurm/node.h"
#include "slurm/node_events.h"

// Why a node is out: what sinfo says, made more exact by what can be read about the node and on it.
namespace gresdeck::diagnosis {

struct NodeCase {
    slurm::Node node;
    bool isAdministrator = true;     ///< Others get a request instead of a plan.
    QList<slurm::NodeEvent> outages; ///< From the reading "outages".

    /// Those of the two functions below, and "outages", "xids" and "slurmd-log".
    Readings readings;
};

/// Whether there is a fault, and so anything worth reading.
bool needsProbing(const slurm::Node &node);

Probes probesAbout(const slurm::Node &node);

/// They go by SSH, and differ by cause.
Probes probesOn(const slurm::Node &node);

Diagnosis judgeNode(const NodeCase &facts);

} // namespace gresdeck::diagnosis
