#include "models/gpu_plot.h"

#include <QSet>

#include <numeric>

using namespace std::chrono_literals;

namespace gresdeck {
namespace {

using telemetry::Grid;
using telemetry::Metric;

constexpr int mostColumns = 200;
constexpr int pointsPerLine = 400;
constexpr int mostOutlierLines = 3;

// GPUs that work in step differ so little that any noise would be an outlier. One must also lie this share of
// the axis away from the middle half.
constexpr float leastDeparture = 0.1F;

/// Tukey's: what lies beyond them is an outlier.
struct Fences {
    float low = -INFINITY;
    float high = INFINITY;

    float excess(float value) const
    {
        return std::isnan(value) ? 0 : std::max({low - value, value - high, 0.0F});
    }
};

/// The next value that divides into four round steps.
double roundedTop(double highest)
{
    const double step = std::max(highest, 4.0) / 4;
    const double unit = step > 200 ? 50 : step > 25 ? 25 : step > 10 ? 5 : 1;
    return std::ceil(step / unit) * unit * 4;
}

double topOf(const std::vector<telemetry::GpuSample> &gpus, Metric metric, const Grid &grid)
{
    double highest = metric == Metric::Temperature ? 100 : 0;
    for (const telemetry::GpuSample &gpu : gpus)
        highest = std::max(highest, gpu.ceiling(metric).value_or(0));
    for (const telemetry::Cell &cell : grid.cells)
        highest = cell.max > highest ? cell.max : highest;
    return roundedTop(highest);
}

std::pair<Spread, Fences> survey(const Grid &grid, int column, double top)
{
    std::vector<float> values;
    for (auto at = size_t(column); at < grid.cells.size(); at += size_t(grid.columns)) {
        if (!grid.cells[at].isGap())
            values.push_back(grid.cells[at].mean);
    }
    if (values.empty())
        return {};
    const auto ranked = [&values](size_t rank) {
        std::nth_element(values.data(), &values[rank], values.data() + values.size());
        return values[rank];
    };
    const size_t last = values.size() - 1;
    const float median = (ranked(last / 2) + ranked(last - last / 2)) / 2;
    const float lower = ranked(last / 4), upper = ranked(last - last / 4);
    const float margin = std::max(1.5F * (upper - lower), leastDeparture * float(top));
    const Fences fences{lower - margin, upper + margin};

    Spread spread{float(std::reduce(values.begin(), values.end(), 0.0) / double(values.size())), median,
                  lower, upper};
    for (const float value : values) {
        if (value >= fences.low && value <= fences.high) {
            spread.low = std::min(spread.low, value);
            spread.high = std::max(spread.high, value);
        }
    }
    return {spread, fences};
}

/// For each GPU, the sum of its excesses.
std::vector<float> excessesOf(const Grid &grid, const std::vector<Fences> &fences)
{
    std::vector<float> sums(size_t(grid.keys.size()));
    for (size_t at = 0; at < grid.cells.size(); ++at)
        sums[at / fences.size()] += fences[at % fences.size()].excess(grid.cells[at].mean);
    return sums;
}

std::vector<HeatRow> heatOf(const Grid &grid, const std::vector<Spread> &spreads,
                            const std::vector<Fences> &fences, const std::vector<float> &excesses,
                            int mostRows)
{
    const int gpus = int(grid.keys.size()), count = std::clamp(mostRows, 1, gpus);
    std::vector<HeatRow> rows;
    for (int row = 0; row < count; ++row) {
        const int first = gpus * row / count, end = gpus * (row + 1) / count;
        const auto worst = std::max_element(excesses.begin() + first, excesses.begin() + end);
        HeatRow &heat =
            rows.emplace_back(HeatRow{.worstGpu = int(worst - excesses.begin()), .excess = *worst});
        for (int column = 0; column < grid.columns; ++column) {
            const auto distance = [median = spreads[column].median](const HeatCell &cell) {
                return std::isnan(cell.value) ? INFINITY : std::abs(cell.value - median);
            };
            HeatCell shown;
            for (int gpu = first; gpu < end; ++gpu) {
                const float value = grid.cells[size_t(gpu) * grid.columns + column].mean;
                const HeatCell cell{gpu, value, fences[column].excess(value)};
                if (gpu == first || cell.excess > shown.excess
                    || (shown.excess == 0 && distance(cell) > distance(shown)))
                    shown = cell;
            }
            heat.cells.push_back(shown);
        }
    }
    return rows;
}

// The same GPUs are drawn in every chart, so that one that is slow can be seen to be hot.
QList<GpuLine> linesOf(const GpuPlot &plot, const std::vector<float> &oddness)
{
    const QSet<QString> chosen(plot.request.chosen.begin(), plot.request.chosen.end());
    const bool seeksOutliers = plot.hasBand() && chosen.isEmpty();
    std::vector<int> shown;
    for (int gpu = 0; gpu < std::ssize(plot.gpus); ++gpu) {
        if (seeksOutliers ? oddness[gpu] > 0 : chosen.isEmpty() || chosen.contains(plot.gpus[gpu].key()))
            shown.push_back(gpu);
    }
    if (seeksOutliers)
        std::ranges::stable_sort(shown, std::greater(), [&oddness](int gpu) { return oddness[gpu]; });
    shown.resize(std::min<size_t>(shown.size(), seeksOutliers ? mostOutlierLines : mostGpuLines));

    QList<GpuLine> lines;
    for (const int gpu : shown) {
        // The first pen has the band's colour.
        const int pen = plot.hasBand() ? int(lines.size() + 1) % mostGpuLines : gpu;
        lines << GpuLine{plot.gpus[gpu].key(), plot.gpus[gpu].label(), pen};
    }
    return lines;
}

} // namespace

std::optional<double> GpuLine::at(Metric metric, qint64 time) const
{
    const auto stretch = std::ranges::lower_bound(stretches, time, {}, &telemetry::Stretch::to);
    if (stretch == stretches.end() || stretch->from > time || stretch->cells[size_t(metric)].isGap())
        return {};
    return stretch->cells[size_t(metric)].mean;
}

int GpuPlot::columnAt(qint64 time) const
{
    const double share = request.span.shareOf(double(time));
    return share < 0 || share > 1 ? -1 : std::min(int(share * columns), columns - 1);
}

std::optional<Spread> GpuPlot::spreadAt(Metric metric, qint64 time) const
{
    const int column = columnAt(time);
    if (column < 0 || std::isnan(of(metric).spreads[column].mean))
        return {};
    return of(metric).spreads[column];
}

TimeSpan spanOf(const telemetry::GpuHistory &history, std::chrono::milliseconds range, bool isLive)
{
    // The source's clock may be ahead of ours.
    const qint64 to =
        std::max(history.end().toMSecsSinceEpoch(), isLive ? QDateTime::currentMSecsSinceEpoch() : 0);
    const qint64 from = std::max<qint64>(history.start().toMSecsSinceEpoch(), to - range.count());
    return {from, std::max<qint64>(to, from + 1min / 1ms)};
}

GpuPlot plotGpus(const telemetry::GpuHistory &history, const PlotRequest &request)
{
    const TimeSpan &span = request.span;
    GpuPlot plot{
        .request = request,
        .gpus = history.latest().rows,
        .columns = int(std::clamp<qint64>(span.length() / (telemetry::samplePeriod / 1ms), 1, mostColumns))};
    std::vector<float> oddness(plot.gpus.size());
    for (const Metric metric : telemetry::allMetrics) {
        const Grid grid = history.grid(metric, span.start(), span.end(), plot.columns);
        MetricPlot &drawn = plot.metrics[size_t(metric)];
        drawn.top = topOf(plot.gpus, metric, grid);
        std::vector<Fences> fences;
        for (int column = 0; column < plot.columns; ++column) {
            const auto [spread, fence] = survey(grid, column, drawn.top);
            drawn.spreads.push_back(spread);
            fences.push_back(fence);
        }
        if (request.latest && span.end() >= history.end())
            drawn.lastMean = telemetry::mean(request.latest->rows, metric);
        else if (const auto spread = plot.spreadAt(metric, span.to))
            drawn.lastMean = spread->mean;

        const std::vector<float> excesses = excessesOf(grid, fences);
        for (size_t gpu = 0; gpu < excesses.size(); ++gpu)
            oddness[gpu] += excesses[gpu] / float(drawn.top);
        if (plot.hasBand() && metric == request.heatMetric)
            plot.heat = heatOf(grid, drawn.spreads, fences, excesses, request.mostHeatRows);
    }

    plot.lines = linesOf(plot, oddness);
    for (GpuLine &line : plot.lines) {
        line.stretches = history.tracks().value(line.key).stretches;
        for (const Metric metric : telemetry::allMetrics)
            plot.metrics[size_t(metric)].runs.append(
                history.trace(line.key, metric, span.start(), pointsPerLine, span.end()));
    }
    return plot;
}

} // namespace gresdeck
