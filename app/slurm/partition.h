#pragma once

#include "base/snapshot.h"
#include "slurm/query.h"
#include "slurm/state.h"

namespace gresdeck::slurm {

/// By account, the one above it.
using AccountParents = QHash<QString, QString>;

/// The accounts, or the QOS, that a partition lets in.
struct Admission {
    QStringList allowed; ///< Empty for all that are not denied.
    QStringList denied;

    bool admitsAll() const { return allowed.isEmpty() && denied.isEmpty(); }

    /// With `parents`, an account that is listed stands for those below it too.
    bool admits(const QString &name, const AccountParents &parents = {}) const;
};

struct Partition {
    QString name;
    QString state; ///< "UP", "DOWN", "DRAIN" or "INACTIVE".
    bool isDefault = false;
    bool isHidden = false;
    std::optional<std::chrono::seconds> maxTime; ///< Absent when it is unlimited or unknown.
    bool isUnlimited = false;
    std::optional<qint64> maxNodes; ///< For one job. Absent when it is unlimited or unknown.
    std::optional<qint64> totalNodes;
    Admission accounts;
    Admission qos;

    QString key() const { return name; }
    Tone tone() const;

    /// What one job may ask for: "Up to 2d 00h, 4 nodes".
    QString limitsText() const;
};

Query<Snapshot<Partition>> listPartitions();

/// For the releases in which Version::partitionsCoverSubAccounts(). The controller answers, not the database.
Query<AccountParents> findAccountParents(const QString &user);

} // namespace gresdeck::slurm
