#include "gpu/plot.h"

#include "base/csv.h"
#include "base/files.h"
#include "base/utc_zone.h"

#include <QIODevice>
#include <QSet>

#include <numeric>

using namespace std::chrono_literals;

namespace gresdeck {
namespace {

using gpu::Grid;
using gpu::Metric;

constexpr int mostColumns = 200;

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

double topOf(const std::vector<gpu::GpuSample> &gpus, Metric metric, const Grid &grid)
{
    double highest = std::max<double>(infoOf(metric).leastAxisTop, grid.highest);
    for (const gpu::GpuSample &gpu : gpus)
        highest = std::max(highest, gpu.ceiling(metric).value_or(0));
    return roundedTop(highest);
}

/// Finds values by their rank. It first sorts them into bins, which is several times as quick as searching
/// all.
class Ranking
{
public:
    /// Leaves out what is NaN.
    Ranking(const std::vector<float> &values, float top)
    {
        const auto binOf = [scale = bins / top](float value) {
            return value * scale > 0 ? int(std::min(value * scale, bins - 1.0F)) : 0;
        };
        for (const float value : values) {
            if (!std::isnan(value))
                ++m_starts[binOf(value)];
        }
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_values.resize(m_starts.back());
        for (const float value : values) {
            if (!std::isnan(value))
                m_values[--m_starts[binOf(value)]] = value;
        }
    }

    const std::vector<float> &values() const { return m_values; }

    float at(size_t rank)
    {
        const auto *next = std::ranges::upper_bound(m_starts, rank);
        std::nth_element(m_values.data() + *(next - 1), &m_values[rank], m_values.data() + *next);
        return m_values[rank];
    }

private:
    static constexpr int bins = 512;
    std::array<size_t, bins + 1> m_starts{};
    std::vector<float> m_values;
};

std::pair<Spread, Fences> spreadOf(const std::vector<float> &column, double top)
{
    Ranking ranking(column, float(top));
    const std::vector<float> &values = ranking.values();
    if (values.empty())
        return {};
    const size_t last = values.size() - 1;
    const float median = (ranking.at(last / 2) + ranking.at(last - last / 2)) / 2;
    const float lower = ranking.at(last / 4), upper = ranking.at(last - last / 4);
    const float margin = std::max(1.5F * (upper - lower), leastDeparture * float(top));
    const Fences fences{lower - margin, upper + margin};

    double sum = 0;
    float low = lower, high = upper;
    for (const float value : values) {
        sum += value;
        if (value >= fences.low && value <= fences.high) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }
    return {{float(sum / double(values.size())), median, low, high}, fences};
}

/// For each GPU, the sum of its excesses.
std::vector<float> excessesOf(const Grid &grid, const std::vector<Fences> &fences)
{
    std::vector<float> sums(grid.columns.front().size());
    for (size_t column = 0; column < fences.size(); ++column) {
        const Fences fence = fences[column];
        for (size_t gpu = 0; const float value : grid.columns[column]) {
            if (value < fence.low || value > fence.high)
                sums[gpu] += fence.excess(value);
            ++gpu;
        }
    }
    return sums;
}

/// Of the GPUs from `first` to before `end`.
HeatCell worstOf(const std::vector<float> &column, int first, int end, float median, const Fences &fences)
{
    int lowest = first, highest = first, silent = -1;
    float low = INFINITY, high = -INFINITY;
    for (int gpu = first; gpu < end; ++gpu) {
        const float value = column[gpu];
        lowest = value < low ? gpu : lowest;
        highest = value > high ? gpu : highest;
        low = std::min(low, value);
        high = std::max(high, value);
        silent = silent < 0 && std::isnan(value) ? gpu : silent;
    }
    const auto cellOf = [&](int gpu) { return HeatCell{gpu, column[gpu], fences.excess(column[gpu])}; };
    const HeatCell outlier = std::ranges::max(cellOf(lowest), cellOf(highest), {}, &HeatCell::excess);
    if (outlier.excess > 0)
        return outlier;
    return cellOf(silent >= 0 ? silent : high - median > median - low ? highest : lowest);
}

std::vector<HeatRow> heatOf(const Grid &grid, const std::vector<Spread> &spreads,
                            const std::vector<Fences> &fences, const std::vector<float> &excesses,
                            int mostRows)
{
    const int gpus = int(excesses.size()), count = std::clamp(mostRows, 1, gpus);
    std::vector<HeatRow> rows;
    for (int row = 0; row < count; ++row) {
        const int first = gpus * row / count, end = gpus * (row + 1) / count;
        const auto worst = std::max_element(excesses.begin() + first, excesses.begin() + end);
        HeatRow &heat =
            rows.emplace_back(HeatRow{.worstGpu = int(worst - excesses.begin()), .excess = *worst});
        for (size_t column = 0; column < fences.size(); ++column)
            heat.cells.push_back(
                worstOf(grid.columns[column], first, end, spreads[column].median, fences[column]));
    }
    return rows;
}

// The same GPUs are drawn in every chart, so that one that is slow can be seen to be hot.
QList<GpuLine> linesOf(const GpuPlot &plot, const std::vector<float> &deviation)
{
    const QSet<QString> chosen(plot.request.chosen.begin(), plot.request.chosen.end());
    const bool seeksOutliers = plot.hasBand() && chosen.isEmpty();
    std::vector<int> shown;
    for (int gpu = 0; gpu < std::ssize(plot.gpus); ++gpu) {
        if (seeksOutliers ? deviation[gpu] > 0 : chosen.isEmpty() || chosen.contains(plot.gpus[gpu].key()))
            shown.push_back(gpu);
    }
    if (seeksOutliers)
        std::ranges::stable_sort(shown, std::greater(), [&deviation](int gpu) { return deviation[gpu]; });
    shown.resize(std::min<size_t>(shown.size(), seeksOutliers ? mostOutlierLines : mostGpuLines));

    QList<GpuLine> lines;
    for (const int gpu : shown) {
        // The first pen has the band's colour.
        const int pen = plot.hasBand() ? int(lines.size() + 1) % mostGpuLines : gpu;
        lines << GpuLine{plot.gpus[gpu].key(), plot.gpus[gpu].label(), pen};
    }
    return lines;
}

QList<QStringList> rowsOf(const gpu::GpuHistory::Track &track, const TimeSpan &span)
{
    const gpu::GpuSample &gpu = track.newest;
    QList<QStringList> rows;
    for (const gpu::Interval &interval : track.intervals) {
        if (interval.to < span.from || interval.from >= span.to)
            continue;
        QStringList row{QDateTime::fromMSecsSinceEpoch(interval.to, utcZone).toString(Qt::ISODateWithMs),
                        QString::number(double(interval.to - interval.from) / 1000), gpu.node,
                        QString::number(gpu.index), gpu.uuid};
        for (const gpu::Cell &cell : interval.cells)
            row << (cell.isGap() ? QString() : QString::number(cell.mean));
        rows << row;
    }
    return rows;
}

} // namespace

// One GPU at a time, because a fleet's rows as text would take gigabytes.
Result<> writeGpuCsv(const QString &path, const gpu::GpuHistory &history, const TimeSpan &span)
{
    QByteArray heading = "\xEF\xBB\xBFtime,seconds,node,gpu,uuid";
    for (const gpu::MetricInfo &metric : gpu::metricTable)
        heading.append(',').append(metric.name);
    return saveFile(path, Readers::Usual, [&](QIODevice &file) {
        file.write(heading + "\r\n");
        for (const gpu::GpuSample &gpu : history.latest().rows)
            file.write(delimitedText(rowsOf(history.tracks().value(gpu.key()), span), u',').toUtf8());
    });
}

std::optional<double> GpuLine::at(Metric metric, qint64 time) const
{
    const auto interval = std::ranges::lower_bound(intervals, time, {}, &gpu::Interval::to);
    if (interval == intervals.end() || interval->from > time || interval->cells[size_t(metric)].isGap())
        return {};
    return interval->cells[size_t(metric)].mean;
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

TimeSpan spanOf(const gpu::GpuHistory &history, std::chrono::milliseconds range, const QDateTime &now)
{
    const qint64 to = std::max(history.end(), now).toMSecsSinceEpoch();
    const qint64 from = std::max<qint64>(history.start().toMSecsSinceEpoch(), to - range.count());
    return {from, std::max<qint64>(to, from + 1min / 1ms)};
}

GpuPlot plotGpus(const gpu::GpuHistory &history, const PlotRequest &request)
{
    const TimeSpan &span = request.span;
    GpuPlot plot{.request = request,
                 .gpus = history.latest().rows,
                 .columns =
                     int(std::clamp<qint64>(span.length() / (gpu::samplePeriod / 1ms), 1, mostColumns))};
    std::vector<float> deviation(plot.gpus.size());
    const auto grids = history.grids(span.start(), span.end(), plot.columns);
    const bool showsTheEnd = request.latest && span.end() >= history.end();
    for (const Metric metric : gpu::allMetrics) {
        const Grid &grid = grids[size_t(metric)];
        MetricPlot &drawn = plot.metrics[size_t(metric)];
        drawn.top = topOf(plot.gpus, metric, grid);
        std::vector<Fences> fences;
        for (const std::vector<float> &column : grid.columns) {
            const auto [spread, fence] = spreadOf(column, drawn.top);
            drawn.spreads.push_back(spread);
            fences.push_back(fence);
        }
        if (showsTheEnd)
            drawn.lastMean = gpu::mean(request.latest->rows, metric);
        else if (const auto spread = plot.spreadAt(metric, span.to))
            drawn.lastMean = spread->mean;

        const std::vector<float> excesses = excessesOf(grid, fences);
        for (size_t gpu = 0; gpu < excesses.size(); ++gpu)
            deviation[gpu] += excesses[gpu] / float(drawn.top);
        if (plot.hasBand() && metric == request.heatMetric)
            plot.heat = heatOf(grid, drawn.spreads, fences, excesses, request.mostHeatRows);
    }

    plot.lines = linesOf(plot, deviation);
    for (GpuLine &line : plot.lines) {
        line.intervals = history.tracks().value(line.key).intervals;
        for (const Metric metric : gpu::allMetrics)
            plot.metrics[size_t(metric)].runs.append(
                history.trace(line.key, metric, span.start(), 2 * std::max(request.width, 1), span.end()));
    }
    return plot;
}

} // namespace gresdeck
