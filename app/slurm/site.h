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

/// The few settings that say which cluster this is, and who may do what on it.
struct Config {
    QString clusterName;
    QString controller; ///< The first SlurmctldHost.
    QString bootTime;   ///< When that controller started, as Slurm writes it.
    std::optional<qint64> nextJobId;
    QString slurmUser;
    QStringList privateData;
    bool hasAccounting = true;
};

Query<Config> readConfig();

/// `Unlisted` is for a user whom accounting does not know, and for a cluster without accounting.
enum class AdminLevel { Unlisted, None, Operator, Administrator };

/// What accounting says. Costs the controller nothing.
Query<AdminLevel> findAdminLevel(const QString &user);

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
