#pragma once

#include "slurm/steps.h"

namespace gresdeck::slurm {

/// A container that Pyxis started.
struct Container {
    QString node;
    QString name;              ///< As given to --container-name, or "JOB.STEP" for an unnamed one.
    std::optional<qint64> pid; ///< A process inside. A stale container has none.

    bool operator==(const Container &) const = default;
};

/// The job's running containers and the user's stale ones, in rank order. Costs the job one step.
/// With an empty `node`, it looks on all nodes.
[[nodiscard]] Result<Query<QList<Container>>> findContainers(const Allocation &allocation,
                                                             const QString &node);

/// The running containers that a request could mean: those called `name`, or with no name all of them,
/// on the first node that has any.
[[nodiscard]] Result<QList<Container>> matchContainers(const QList<Container> &containers, const Job &job,
                                                       const QString &name = {});

} // namespace gresdeck::slurm
