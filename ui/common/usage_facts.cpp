#include "common/usage_facts.h"

#include "base/tr.h"

namespace gresdeck::ui {

QList<Fact> factsOf(const gpu::GpuUsage &usage)
{
    using gpu::Metric;
    const auto number = [](double value) {
        return QLocale().toString(value, 'f', value > 0 && value < 0.01 ? 4 : 2);
    };
    const auto seen = [&usage](const QString &text) { return usage.isObserved() ? text : QString(); };
    QString cost = usage.cost() ? number(*usage.cost()) : QString();
    if (usage.idleCost())
        cost = Tr::tr("%1 (%2 idle)").arg(cost, number(*usage.idleCost()));
    return {{Tr::tr("Mean utilisation"), metricText(Metric::Utilization, usage.meanUtilization)},
            {Tr::tr("Peak GPU memory"), metricText(Metric::Memory, usage.peakMemoryGib)},
            {Tr::tr("GPU-hours used"), seen(number(usage.usedHours))},
            {Tr::tr("GPU-hours idle"), seen(number(usage.idleHours))},
            {Tr::tr("GPU-hours not sampled"), number(usage.unobservedHours)},
            {Tr::tr("Cost"), cost}};
}

} // namespace gresdeck::ui
