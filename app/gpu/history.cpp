#include "gpu/history.h"

#include "base/text.h"
#include "base/utc_zone.h"

using namespace std::chrono_literals;

namespace gresdeck::gpu {
namespace {

qsizetype shareOf(qsizetype intervals, qsizetype gpus)
{
    return std::clamp<qsizetype>(intervals / gpus, 128, 8192);
}

/// Sums up cells, each with its weight.
class Blend
{
public:
    void add(const Cell &cell, double weight)
    {
        if (cell.isGap())
            return;
        m_min = std::min(m_min, cell.min);
        m_max = std::max(m_max, cell.max);
        m_sum += cell.mean * weight;
        m_weight += weight;
    }

    Cell cell() const { return m_weight > 0 ? Cell{m_min, float(m_sum / m_weight), m_max} : Cell(); }

private:
    float m_min = INFINITY;
    float m_max = -INFINITY;
    double m_sum = 0;
    double m_weight = 0;
};

Interval joined(std::span<const Interval> parts)
{
    Interval whole{.from = parts.front().from, .to = parts.back().to};
    std::array<Blend, allMetrics.size()> blends;
    for (const Interval &part : parts) {
        const float share = float(part.to - part.from) / float(whole.to - whole.from);
        whole.observed += part.observed * share;
        whole.idle += part.idle * share;
        for (const Metric metric : allMetrics)
            blends[size_t(metric)].add(part.cells[size_t(metric)],
                                       metric == Metric::Utilization ? part.observed * share : share);
    }
    std::ranges::transform(blends, whole.cells.begin(), &Blend::cell);
    return whole;
}

/// Joins neighbours that together last no longer than their age divided by `fineness`.
QList<Interval> coarsened(const QList<Interval> &intervals, qint64 fineness)
{
    QList<Interval> result;
    const qint64 end = intervals.constLast().to;
    for (auto first = intervals.begin(); first != intervals.end();) {
        const auto last = std::find_if(first + 1, intervals.end(), [&](const Interval &next) {
            return (next.to - first->from) * fineness > end - next.to;
        });
        result << joined({&*first, size_t(last - first)});
        first = last;
    }
    return result;
}

void thinTo(QList<Interval> &intervals, qsizetype limit)
{
    for (qint64 fineness = limit / 2; intervals.size() > limit && fineness > 0; fineness = fineness * 2 / 3)
        intervals = coarsened(intervals, fineness);
}

/// Those that end after `from` and begin before `to`.
std::span<const Interval> between(const QList<Interval> &intervals, qint64 from, qint64 to = LLONG_MAX)
{
    const std::span all(intervals.constData(), size_t(intervals.size()));
    const auto first = std::ranges::upper_bound(all, from, {}, &Interval::to);
    return {first, std::ranges::lower_bound(first, all.end(), to, {}, &Interval::from)};
}

QList<QPointF> thinned(const QList<QPointF> &run, qsizetype bucket)
{
    if (bucket <= 2)
        return run;
    QList<QPointF> result;
    for (qsizetype at = 0; at < run.size(); at += bucket) {
        const auto [low, high] =
            std::minmax_element(run.begin() + at, run.begin() + std::min(at + bucket, run.size()),
                                [](QPointF a, QPointF b) { return a.y() < b.y(); });
        result << *std::min(low, high) << *std::max(low, high);
    }
    return result;
}

} // namespace

void GpuHistory::add(const GpuSample &sample, std::chrono::seconds step)
{
    Track &track = m_tracks[sample.key()];
    const qint64 at = sample.takenAt.toMSecsSinceEpoch();
    Interval interval{.from = at - step / 1ms,
                      .to = at,
                      .observed = sample.utilization ? 1.0F : 0.0F,
                      .idle = sample.utilization.value_or(idleBelow) < idleBelow ? 1.0F : 0.0F};
    const qint64 lateness = std::max(step / 2, 3 * samplePeriod) / 1ms;
    if (!track.intervals.isEmpty() && interval.from - track.intervals.constLast().to <= lateness)
        interval.from = track.intervals.constLast().to;
    for (const Metric metric : allMetrics) {
        const auto value = float(sample.value(metric).value_or(NAN));
        interval.cells[size_t(metric)] = {value, value, value};
    }
    track.newest = sample;
    extend(track, interval);
}

void GpuHistory::extend(Track &track, Interval interval)
{
    if (!track.intervals.isEmpty())
        interval.from = std::max(interval.from, track.intervals.constLast().to);
    if (interval.from >= interval.to)
        return;
    track.intervals << interval;
    if (const qsizetype limit = shareOf(capacity, m_tracks.size()); track.intervals.size() > limit)
        thinTo(track.intervals, limit * 3 / 4);
}

void GpuHistory::append(const Track &later)
{
    if (later.intervals.isEmpty())
        return;
    Track &track = m_tracks[later.newest.key()];
    if (later.newest.takenAt >= track.newest.takenAt)
        track.newest = later.newest;
    for (const Interval &interval : later.intervals)
        extend(track, interval);
}

void GpuHistory::append(const GpuHistory &later)
{
    for (const Track &track : later.m_tracks)
        append(track);
}

GpuHistory GpuHistory::after(const QDateTime &time) const
{
    GpuHistory part;
    for (const Track &track : m_tracks) {
        if (const auto rest = between(track.intervals, time.toMSecsSinceEpoch()); !rest.empty())
            part.m_tracks.insert(track.newest.key(), {track.newest, {rest.begin(), rest.end()}});
    }
    return part;
}

void GpuHistory::thin(qsizetype intervals)
{
    for (Track &track : m_tracks)
        thinTo(track.intervals, shareOf(intervals, m_tracks.size()));
}

QDateTime GpuHistory::start() const
{
    qint64 time = LLONG_MAX;
    for (const Track &track : m_tracks)
        time = std::min(time, track.intervals.constFirst().from);
    return isEmpty() ? QDateTime() : QDateTime::fromMSecsSinceEpoch(time, utcZone);
}

QDateTime GpuHistory::end() const
{
    qint64 time = LLONG_MIN;
    for (const Track &track : m_tracks)
        time = std::max(time, track.intervals.constLast().to);
    return isEmpty() ? QDateTime() : QDateTime::fromMSecsSinceEpoch(time, utcZone);
}

std::vector<const GpuHistory::Track *> GpuHistory::inOrder() const
{
    QHash<QString, std::vector<const Track *>> byNode;
    for (const Track &track : m_tracks)
        byNode[track.newest.node].push_back(&track);
    QMap<QString, std::vector<const Track *> *> nodes;
    for (const auto &[node, tracks] : byNode.asKeyValueRange())
        nodes.insert(naturalKey(node) + u'\n' + node, &tracks);

    std::vector<const Track *> ordered;
    for (std::vector<const Track *> *tracks : std::as_const(nodes)) {
        std::ranges::sort(*tracks, {}, [](const Track *track) {
            return std::tie(track->newest.index, track->newest.uuid);
        });
        ordered.insert(ordered.end(), tracks->begin(), tracks->end());
    }
    return ordered;
}

Snapshot<GpuSample> GpuHistory::latest(const QDateTime &oldest) const
{
    Snapshot<GpuSample> snapshot;
    snapshot.rows.reserve(size_t(m_tracks.size()));
    snapshot.index.reserve(m_tracks.size());
    for (const Track *track : inOrder()) {
        const GpuSample &gpu = track->newest;
        if (oldest.isValid() && gpu.takenAt < oldest)
            snapshot.add({.node = gpu.node,
                          .uuid = gpu.uuid,
                          .name = gpu.name,
                          .index = gpu.index,
                          .takenAt = gpu.takenAt});
        else
            snapshot.add(gpu);
    }
    return snapshot;
}

QList<QList<QPointF>> GpuHistory::trace(const QString &key, Metric metric, const QDateTime &from, int budget,
                                        const QDateTime &to) const
{
    const auto track = m_tracks.constFind(key);
    if (track == m_tracks.cend())
        return {};

    QList<QList<QPointF>> runs;
    qsizetype count = 0;
    std::optional<qint64> previous;
    for (const Interval &interval : between(track->intervals, from.toMSecsSinceEpoch() - 1,
                                            to.isValid() ? to.toMSecsSinceEpoch() : LLONG_MAX)) {
        const Cell &cell = interval.cells[size_t(metric)];
        if (cell.isGap())
            continue;
        if (previous != interval.from)
            runs.emplace_back();
        runs.last() << QPointF(double(interval.to), cell.mean);
        previous = interval.to;
        ++count;
    }
    for (QList<QPointF> &run : runs)
        run = thinned(run, (2 * count + budget - 1) / budget);
    return runs;
}

std::array<Grid, allMetrics.size()> GpuHistory::grids(const QDateTime &from, const QDateTime &to,
                                                      int columns) const
{
    const qint64 start = from.toMSecsSinceEpoch();
    const qint64 length = from.msecsTo(to);
    std::vector<std::pair<qint64, qint64>> edges;
    for (int column = 0; column < columns; ++column) {
        const qint64 left = start + length * column / columns;
        edges.emplace_back(left, std::max(left + 1, start + length * (column + 1) / columns));
    }
    std::array<Grid, allMetrics.size()> grids;
    for (Grid &grid : grids)
        grid.columns.assign(edges.size(), std::vector<float>(size_t(m_tracks.size())));

    // All metrics at once, since reading the intervals takes longer than the sums do.
    using Figures = std::array<float, allMetrics.size()>;
    Figures highest{};
    for (size_t gpu = 0; const Track *track : inOrder()) {
        const auto intervals = between(track->intervals, start, start + length);
        auto first = intervals.begin();
        for (size_t column = 0; const auto &[left, right] : edges) {
            while (first != intervals.end() && first->to <= left)
                ++first;
            Figures sums{}, weights{};
            for (auto part = first; part != intervals.end() && part->from < right; ++part) {
                const auto weight = float(std::min(part->to, right) - std::max(part->from, left));
#pragma GCC unroll 4
                for (size_t metric = 0; metric < allMetrics.size(); ++metric) {
                    if (const Cell &cell = part->cells[metric]; !cell.isGap()) {
                        sums[metric] += cell.mean * weight;
                        weights[metric] += weight;
                        highest[metric] = std::max(highest[metric], cell.max);
                    }
                }
            }
#pragma GCC unroll 4
            for (size_t metric = 0; metric < allMetrics.size(); ++metric)
                grids[metric].columns[column][gpu] =
                    weights[metric] > 0 ? sums[metric] / weights[metric] : NAN;
            ++column;
        }
        ++gpu;
    }
    for (size_t metric = 0; metric < allMetrics.size(); ++metric)
        grids[metric].highest = highest[metric];
    return grids;
}

std::optional<double> mean(const std::vector<GpuSample> &gpus, Metric metric)
{
    double sum = 0;
    int count = 0;
    for (const GpuSample &gpu : gpus) {
        if (const auto value = gpu.value(metric)) {
            sum += *value;
            ++count;
        }
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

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
