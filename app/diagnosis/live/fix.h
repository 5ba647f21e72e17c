#pragma once

#include "base/finding.h"
#include "base/plan.h"
#include "cluster/cluster.h"

namespace gresdeck {

/// The plan of a finding, which holds only as long as its jobs stand as they did when it was found.
class Fix
{
public:
    /// The finding must have a plan.
    Fix(Cluster &cluster, const Finding &finding);

    /// Fails, with the reason, for a read-only profile, or where the user is known to lack the right.
    [[nodiscard]] Result<> checkAllowed() const;

    /// Fails once a job has moved on: to cancel one that waits is not to cancel one that runs.
    [[nodiscard]] Result<Plan> plan() const;

private:
    QStringList states() const;

    Cluster &m_cluster;
    std::shared_ptr<const Plan> m_plan;
    QStringList m_jobs;
    QStringList m_states;
};

} // namespace gresdeck
