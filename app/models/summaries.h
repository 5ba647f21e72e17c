#pragma once

#include "slurm/job.h"
#include "slurm/node.h"

namespace gresdeck {

/// A sum is unknown as soon as one of its parts is.
struct GpuCounts {
    std::optional<qint64> total = 0;
    std::optional<qint64> used = 0;
    std::optional<qint64> free = 0;        ///< Could be given to a job now.
    std::optional<qint64> unavailable = 0; ///< Unused, on a node that takes no jobs.

    GpuCounts &operator+=(const slurm::Node &node);
};
GpuCounts countGpus(const std::vector<slurm::Node> &nodes);

/// One line above each list.
QString summarise(const Snapshot<slurm::Job> &jobs);
QString summarise(const Snapshot<slurm::Node> &nodes);

} // namespace gresdeck
