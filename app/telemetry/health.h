#pragma once

#include "base/finding.h"
#include "telemetry/gpu_history.h"
#include "telemetry/thresholds.h"

namespace gresdeck::telemetry {

/// Who holds all the GPUs that are sampled on a node.
struct Holder {
    QString job; ///< Empty if there are several, or if it is not known.
    QDateTime since;
};

/// The first and the last time that a sign was seen, for the figures that have no history.
struct Streak {
    QDateTime first;
    QDateTime last;
};
using Streaks = QHash<QString, Streak>;

struct HealthFacts {
    Snapshot<GpuSample> gpus;
    GpuHistory history;
    Thresholds thresholds;
    QHash<QString, Holder> holders;                 ///< By node. Those that no job holds have none.
    std::optional<std::chrono::seconds> logSilence; ///< Of the job, when it was last looked at.
    Streaks streaks;                                ///< From the last report.
};

struct HealthReport {
    QList<Finding> findings;
    QList<Unchecked> notChecked;
    Streaks streaks;
    bool suspectsHang = false; ///< Only then does `logSilence` matter.
};

/// Applies every rule to every GPU. Time is that of the samples.
HealthReport examine(const HealthFacts &facts);

} // namespace gresdeck::telemetry
