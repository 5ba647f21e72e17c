#pragma once

#include "gpu/xid.h"
#include "slurm/query.h"

namespace gresdeck {

/// The last Xids of each kind since the node was booted, from dmesg or else the journal. It goes by SSH,
/// so it adds no step to a job. A log that cannot be read is an error, never an empty list.
slurm::Query<QList<gpu::XidEvent>> findXids(const NodeName &node);

} // namespace gresdeck
