#pragma once

#include "base/finding.h"
#include "slurm/job.h"

// Slurm's reasons for a wait, as far as their names alone explain them.
namespace gresdeck::diagnosis {

/// Reasons that mean the same. In its texts, %P, %A and %Q are the job's partition, account and QOS, %R is
/// the reason, and %L is what a limit counts.
struct WaitFamily {
    QString id;
    QString pattern;
    Severity severity; ///< Info if the wait ends by itself, and Error if the job can never start as it is.
    QString brief;
    QString cause; ///< It follows "because", for one job or for many.
    QString fix;
    bool endsByCancelling = false; ///< That is its fix.
};

/// The family "other" has the reasons that no other does.
const WaitFamily &familyOfWait(const QString &reason);
QString fillIn(const QString &text, const slurm::Job &job);

/// A job with several partitions has the reason of just one, and can still start in another.
bool mayConcernOnePartition(const slurm::Job &job);

/// A limit of accounting, as a reason such as QOSMaxGRESPerUser names it.
struct LimitName {
    enum class Counts { Jobs, Time, Amount, AmountMinutes };

    bool isOfQos = false; ///< Otherwise, of an association.
    Counts counts = Counts::Amount;
    QString key;      ///< In `scontrol show assoc_mgr`: "MaxTRESPU".
    QString resource; ///< How its name in a TRES list begins: "cpu", "gres/". Empty for any.

    bool isMinimum() const { return key.startsWith(u"Min"); }
    bool isPerJob() const { return key.endsWith(u"PJ") || key.endsWith(u"PN"); }

    /// What is used up stays so when jobs end.
    bool isBudget() const { return key == u"GrpTRESMins" || key == u"GrpWall"; }
};

std::optional<LimitName> limitNamedBy(const QString &reason);

} // namespace gresdeck::diagnosis
