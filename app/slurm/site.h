#pragma once

#include "slurm/query.h"
#include "slurm/values.h"

namespace gresdeck::slurm {

/// Who we are on a cluster, and which Slurm it runs.
struct Site {
    QString user;
    QString release; ///< "22.05.8"
    Version version;
    std::chrono::milliseconds clockOffset{0}; ///< The cluster's clock minus this computer's.
};

/// Costs the controller nothing.
Query<Site> probeSite();

/// Whether the user is root, or an operator or administrator in accounting. Costs the controller nothing.
Query<bool> findRole(const QString &user);

/// Why the user may not change nodes and partitions. Empty if they may, or if accounting does not know them.
Query<QString> findNodeObstacle(const QString &user);

/// Whether PrivateData hides other people's jobs.
Query<bool> findPrivateJobs();

using Environment = QMap<QString, QString>;

/// The variables through which a login shell finds Slurm, after running `setup` if there is one.
Query<Environment> findEnvironment(const QString &setup);

} // namespace gresdeck::slurm
