#pragma once

#include "gpu/health.h"

namespace gresdeck::gpu {

/// A metric during the time up to a GPU's last sample.
struct Summary {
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
struct RuleContext {
    const HealthFacts &facts;
    HealthReport &report;
    const GpuSample &gpu;
    QString key;
    Peers peers;
    const Fault *earlier = nullptr; ///< What this rule has found before.

    bool isHeld() const { return facts.holders.contains(gpu.node); }
    Holder holder() const { return facts.holders.value(gpu.node); }

    /// Whether a job has held it for those seconds, and is past its start-up.
    bool hasBeenHeld(int seconds) const;

    /// Nothing unless samples cover nearly all of those seconds.
    std::optional<Summary> summary(Metric metric, int seconds) const;

    /// Since when the metric has been like that without a break, at most since the job took the GPU.
    QDateTime startOf(Metric metric, const std::function<bool(const Cell &)> &holds) const;

    /// How long the named condition has held. A break that is short beside those seconds is ignored, and
    /// after an earlier fault so is any time without samples.
    std::optional<Streak> streak(const QString &sign, bool isThere, int seconds) const;
};

struct Symptom {
    QString evidence;
    QDateTime since;
};

/// What is wrong, nothing for a healthy GPU, or why the rule cannot tell.
using Verdict = tl::expected<std::optional<Symptom>, QString>;

struct HealthRule {
    Verdict (*check)(const GpuSample &, const RuleContext &, const Thresholds &);
    QString id;
    Severity severity = Severity::Warning;
    QString topic;
    QString title;
    QString explanation;
    QStringList fixes;
    bool isAboutWork = false; ///< See Fault.
};

/// The causes before their symptoms.
QList<HealthRule> healthRules(const Thresholds &thresholds);

} // namespace gresdeck::gpu
