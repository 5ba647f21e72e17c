#pragma once

#include "diagnosis/rule_context.h"

// Why a node is out: what sinfo says, made more exact by what can be read about the node and on it.
namespace gresdeck::diagnosis {

/// Whether there is a fault, and so anything worth reading.
bool needsProbing(const slurm::Node &node);

/// The caller asks for two of the readings: "xids", and the end of slurmd's log as "slurmd-log". Whoever is
/// no administrator gets a request instead of a plan.
Diagnosis judgeNode(const slurm::Node &node, const RuleContext &known);

} // namespace gresdeck::diagnosis
