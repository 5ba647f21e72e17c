#pragma once

#include "base/result.h"
#include "telemetry/health.h"

namespace gresdeck::telemetry {

/// A metric during the time up to a GPU's last sample.
struct Spread {
    double min = 0;
    double median = 0;
    double max = 0;
};

/// What is usual among the GPUs of one model in one job.
struct Peers {
    std::optional<double> utilization; ///< During Thresholds::lagFor.
    std::optional<double> clockMhz;
};

/// One GPU, as a rule sees it.
struct Patient {
    const HealthFacts &facts;
    HealthReport &report;
    const GpuSample &gpu;
    Peers peers;

    /// Whether a job has held it for those seconds, and is past its start-up.
    bool hasBeenHeld(int seconds) const;

    /// Nothing unless samples cover nearly all of those seconds.
    std::optional<Spread> spread(Metric metric, int seconds) const;

    /// Whether the sign, by this name, has been there for those seconds. A short lapse is forgiven.
    bool hasLasted(const QString &sign, bool isThere, int seconds) const;
};

/// The evidence, which is empty for a healthy GPU, or why there is no telling.
using Verdict = tl::expected<QString, QString>;

struct HealthRule {
    Verdict (*check)(const Patient &, const Thresholds &);
    QString id;
    Severity severity = Severity::Warning;
    QString topic;
    QString title;
    QString explanation;
    QStringList fixes;
};

/// The causes before their symptoms.
QList<HealthRule> healthRules(const Thresholds &thresholds);

} // namespace gresdeck::telemetry
