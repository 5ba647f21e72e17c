#pragma once

#include "base/finding.h"
#include "gpu/history.h"
#include "gpu/thresholds.h"

#include <QMap>

namespace gresdeck::gpu {

/// Who holds all the GPUs that are sampled on a node.
struct Holder {
    QString job; ///< Empty if there are several, or if it is not known.
    QDateTime since;
};

/// The first and the last time that a sign was seen, for the figures that have no history.
struct Streak {
    QDateTime first;
    QDateTime last;

    bool hasLasted(int seconds) const { return first.secsTo(last) >= seconds; }
};
using Streaks = QHash<QString, Streak>;

/// What one rule has found on one GPU. It stands until a later sample shows that it is over.
struct Fault {
    /// The rule's ID, the GPU's key and, for a rule about a job's work, that job.
    using Key = std::tuple<QString, QString, QString>;

    QString rule;
    GpuSample gpu; ///< When it was last seen.
    QDateTime since;
    QString evidence;
    bool isAboutWork = false; ///< It ends with the job, unlike a fault of the hardware.
    QString job;
};
using Faults = QMap<Fault::Key, Fault>;

struct HealthFacts {
    Snapshot<GpuSample> gpus;
    GpuHistory history;
    Thresholds thresholds;
    QHash<QString, Holder> holders;                 ///< By node. Those that no job holds have none.
    std::optional<std::chrono::seconds> logSilence; ///< Of the job, when it was last looked at.
    Streaks streaks;                                ///< From the last report.
    Faults faults;                                  ///< Those that stand, whoever has found them.
};

struct HealthReport {
    QList<Finding> findings;
    QList<Unchecked> notChecked;
    Streaks streaks;
    bool suspectsHang = false; ///< Only then does `logSilence` matter.
    bool isTooEarly = false;   ///< Some rule needs more time before it can tell.
    Faults seen;               ///< In these samples.
    QList<Fault::Key> over;

    void update(Faults &faults) const;
};

/// Applies every rule to every GPU. Time is that of the samples.
HealthReport examine(const HealthFacts &facts);

/// One finding for each rule.
QList<Finding> findingsOf(const QList<Fault> &faults, const Thresholds &thresholds);

} // namespace gresdeck::gpu
