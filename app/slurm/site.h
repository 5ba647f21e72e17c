#pragma once

#include "slurm/query.h"
#include "slurm/values.h"

namespace gresdeck::slurm {

/// Who we are on a cluster, and which Slurm it runs.
struct Site {
    QString user;
    QString release; ///< "22.05.8"
    Version version;
};

/// Costs the controller nothing.
Query<Site> probeSite();

} // namespace gresdeck::slurm
