#pragma once

#include "base/snapshot.h"
#include "telemetry/gpu_sample.h"

#include <QPointF>

#include <chrono>
#include <deque>

namespace gresdeck::telemetry {

constexpr std::chrono::seconds samplePeriod{2};

/// The last hour of samples, for each GPU.
class GpuHistory
{
public:
    static constexpr std::chrono::seconds span = std::chrono::hours(1);

    void add(const GpuSample &sample);

    /// The newest sample of each GPU, by node and index. In one that is older than `oldest`, the figures
    /// are unknown.
    Snapshot<GpuSample> latest(const QDateTime &oldest = {}) const;

    /// A metric since `from`, as runs of (milliseconds since the epoch, value). A missing sample ends a
    /// run. Long runs are thinned to about `budget` points in all, keeping their peaks and dips.
    QList<QList<QPointF>> trace(const QString &key, Metric metric, const QDateTime &from, int budget) const;

private:
    struct Point {
        qint64 at = 0;
        std::array<float, allMetrics.size()> values{}; // NaN where unknown.
    };
    struct Track {
        GpuSample newest;
        std::deque<Point> points;
    };
    QHash<QString, Track> m_tracks;
};

/// The mean of the GPUs that report the metric.
std::optional<double> mean(const std::vector<GpuSample> &gpus, Metric metric);

} // namespace gresdeck::telemetry
