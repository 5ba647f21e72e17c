#pragma once

#include "gpu/history.h"

namespace gresdeck::gpu {

/// What a job made of its GPUs. Its GPU-hours are used, idle or unobserved.
struct GpuUsage {
    std::optional<double> meanUtilization; ///< Over the time that was observed.
    std::optional<double> peakMemoryGib;   ///< Of any one GPU.
    double usedHours = 0;
    double idleHours = 0;       ///< Below `idleBelow`.
    double unobservedHours = 0; ///< Nobody sampled them, or the GPU did not tell its utilisation.
    std::optional<double> price;

    double hours() const { return usedHours + idleHours + unobservedHours; }
    bool isObserved() const { return meanUtilization.has_value(); }
    std::optional<double> cost() const { return price ? std::optional(*price * hours()) : std::nullopt; }
    std::optional<double> idleCost() const
    {
        return price && isObserved() ? std::optional(*price * idleHours) : std::nullopt;
    }
};

/// For a job that held `gpus` from `from` to `to`.
GpuUsage usageOf(const GpuHistory &history, qint64 gpus, const QDateTime &from, const QDateTime &to,
                 std::optional<double> price = {});

} // namespace gresdeck::gpu
