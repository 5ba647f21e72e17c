#pragma once

#include "slurm/node.h"

namespace gresdeck::slurm {

/// Why returning the node to service by hand is unlikely to last, as far as its state and reason tell.
/// Empty if nothing speaks against it.
QString doubtAboutResuming(const Node &node);

} // namespace gresdeck::slurm
