#pragma once

#include "base/result.h"
#include "base/time_span.h"
#include "gpu/history.h"

// What the GPU charts draw and export. It is worked out on the pool, so that painting costs the same for any
// fleet.
namespace gresdeck {

/// More GPUs than this become a band and a heat map.
constexpr int mostGpuLines = 8;

struct GpuLine {
    QString key;
    QString label;
    int pen = 0;
    QList<gpu::Interval> intervals;

    /// Nothing in a gap.
    std::optional<double> at(gpu::Metric metric, qint64 time) const;
};

/// The GPUs at one time. All is NaN where none was heard.
struct Spread {
    float mean = NAN;
    float median = NAN;
    float low = NAN; ///< The lowest and the highest that are not outliers.
    float high = NAN;
};

struct MetricPlot {
    QList<QList<QList<QPointF>>> runs; ///< For each line, its pieces between gaps.
    std::vector<Spread> spreads;       ///< For each column.
    std::optional<double> lastMean;    ///< At the end of the span.
    double top = 1;                    ///< Of the value axis, which starts at zero.
};

/// The worst GPU of a row at one time: an outlier, else one that is silent, else the furthest from the
/// median.
struct HeatCell {
    int gpu = 0;
    float value = NAN;
    float excess = 0; ///< How far beyond the usual it lies. More than 0 makes it an outlier.
};

/// Stands for one GPU, or where they outnumber the rows, for several neighbours.
struct HeatRow {
    std::vector<HeatCell> cells;
    int worstGpu = 0; ///< Over the whole span…
    float excess = 0; ///< …and the sum of its excesses.
};

struct PlotRequest {
    TimeSpan span;
    SnapshotPtr<gpu::GpuSample> latest; ///< As the source has them, which knows what is stale.
    QStringList
        chosen; ///< The keys to draw as lines. With none, all of a few, or the worst outliers of many.
    gpu::Metric heatMetric = gpu::Metric::Utilization;
    int mostHeatRows = 1;
    int width = 200; ///< Of a chart, in pixels. A line gets about two points for each.
};

struct GpuPlot {
    PlotRequest request;
    std::vector<gpu::GpuSample> gpus;
    QList<GpuLine> lines;
    std::array<MetricPlot, gpu::allMetrics.size()> metrics;
    std::vector<HeatRow> heat; ///< Empty with few GPUs.
    int columns = 1;

    const MetricPlot &of(gpu::Metric metric) const { return metrics[size_t(metric)]; }
    bool hasBand() const { return std::ssize(gpus) > mostGpuLines; }

    /// A sample is drawn at the end of the time that it stands for, and so is a column.
    double endOf(int column) const { return double(request.span.at((column + 1.0) / columns)); }

    /// -1 outside the span.
    int columnAt(qint64 time) const;

    /// Nothing in a gap.
    std::optional<Spread> spreadAt(gpu::Metric metric, qint64 time) const;
};

/// The last `range` of a history, up to `now` if that is given. Until that has filled, it is the part that
/// has, but at least a minute.
TimeSpan spanOf(const gpu::GpuHistory &history, std::chrono::milliseconds range, const QDateTime &now = {});

GpuPlot plotGpus(const gpu::GpuHistory &history, const PlotRequest &request);

/// A row for each sample that was taken in the span, by GPU and time. One that stands for several, after
/// thinning, holds their mean. An unknown figure is empty. Replaces the file as a whole, or not at all.
[[nodiscard]] Result<> writeGpuCsv(const QString &path, const gpu::GpuHistory &history, const TimeSpan &span);

} // namespace gresdeck
