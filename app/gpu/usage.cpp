#include "gpu/usage.h"

namespace gresdeck::gpu {

GpuUsage usageOf(const GpuHistory &history, qint64 gpus, const QDateTime &from, const QDateTime &to,
                 std::optional<double> price)
{
    constexpr double hour = 3'600'000;
    const qint64 start = from.toMSecsSinceEpoch();
    const qint64 end = to.toMSecsSinceEpoch();
    GpuUsage usage{.price = price};
    double observed = 0;
    double work = 0;
    for (const GpuHistory::Track &track : history.tracks()) {
        for (const Interval &interval : track.intervals) {
            const double hours = double(std::min(interval.to, end) - std::max(interval.from, start)) / hour;
            if (hours <= 0)
                continue;
            if (const Cell &memory = interval.cells[size_t(Metric::Memory)]; !memory.isGap())
                usage.peakMemoryGib = std::max<double>(usage.peakMemoryGib.value_or(0), memory.max);
            if (const Cell &utilization = interval.cells[size_t(Metric::Utilization)]; !utilization.isGap()) {
                observed += hours * interval.observed;
                work += hours * interval.observed * utilization.mean;
                usage.idleHours += hours * interval.idle;
            }
        }
    }
    if (observed > 0)
        usage.meanUtilization = work / observed;
    usage.usedHours = std::max(0.0, observed - usage.idleHours);
    usage.unobservedHours = std::max(0.0, double(gpus * (end - start)) / hour - observed);
    return usage;
}

} // namespace gresdeck::gpu
