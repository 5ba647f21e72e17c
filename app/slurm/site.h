#pragma once

#include "slurm/parsing.h"
#include "slurm/query.h"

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

/// The site's slurm.conf. The members say which cluster this is, and who may do what on it.
struct SiteConfig {
    QString clusterName;
    QString controller; ///< The first SlurmctldHost.
    QString bootTime;   ///< When that controller started, as Slurm writes it.
    std::optional<qint64> nextJobId;
    QString slurmUser;
    QStringList privateData;
    bool appendsToLogs = false; ///< Unless a job has an --open-mode of its own.
    bool hasAccounting = true;
    bool hasUnaccountedShares = false; ///< It has shards or MPS, and AccountingStorageTRES leaves them out.
    QHash<QString, QString> settings;  ///< By their names in lower case.

    /// Any setting, or the first of several such as "Prolog[0]". Empty if it is not set.
    QString value(const QString &name) const { return textOrNothing(settings.value(name.toLower())); }
};

/// From what `scontrol show config` prints, or from slurm.conf itself.
SiteConfig parseSiteConfig(const QString &text);
Query<SiteConfig> readSiteConfig();

/// `Unlisted` is for a user whom accounting does not know, and for a cluster without accounting.
enum class AdminLevel { Unlisted, None, Operator, Administrator };

/// What accounting says. Costs the controller nothing.
Query<AdminLevel> findAdminLevel(const QString &user);

using Environment = QMap<QString, QString>;

/// The variables through which a login shell finds Slurm, after running `setup` if there is one. Only those,
/// because they go into command lines, which other users can read, and a profile may export tokens.
Query<Environment> findEnvironment(const QString &setup);

} // namespace gresdeck::slurm
