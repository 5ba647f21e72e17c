#include "telemetry/gpu_history.h"

#include "base/text.h"

#include <cmath>

namespace gresdeck::telemetry {
namespace {

using std::chrono::milliseconds;

constexpr qint64 gapMs = milliseconds(4 * samplePeriod).count();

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

void GpuHistory::add(const GpuSample &sample)
{
    Point point{.at = sample.takenAt.toMSecsSinceEpoch()};
    for (const Metric metric : allMetrics)
        point.values[size_t(metric)] = float(sample.value(metric).value_or(NAN));

    Track &track = m_tracks[sample.key()];
    track.newest = sample;
    track.points.push_back(point);
    while (track.points.front().at < point.at - milliseconds(span).count())
        track.points.pop_front();
}

Snapshot<GpuSample> GpuHistory::latest(const QDateTime &oldest) const
{
    QMultiMap<QString, const GpuSample *> ordered;
    for (const Track &track : m_tracks)
        ordered.insert(naturalKey(track.newest.label()), &track.newest);

    Snapshot<GpuSample> snapshot;
    for (const GpuSample *gpu : std::as_const(ordered)) {
        if (oldest.isValid() && gpu->takenAt < oldest)
            snapshot.add({.node = gpu->node,
                          .uuid = gpu->uuid,
                          .name = gpu->name,
                          .index = gpu->index,
                          .takenAt = gpu->takenAt});
        else
            snapshot.add(*gpu);
    }
    return snapshot;
}

QList<QList<QPointF>> GpuHistory::trace(const QString &key, Metric metric, const QDateTime &from,
                                        int budget) const
{
    const auto track = m_tracks.constFind(key);
    if (track == m_tracks.cend())
        return {};

    QList<QList<QPointF>> runs;
    qsizetype count = 0;
    std::optional<qint64> previous;
    const qint64 start = from.toMSecsSinceEpoch();
    for (const Point &point : track->points) {
        const float value = point.values[size_t(metric)];
        if (point.at < start || std::isnan(value)) {
            previous.reset();
            continue;
        }
        if (!previous || point.at - *previous > gapMs)
            runs.emplace_back();
        runs.last() << QPointF(double(point.at), value);
        previous = point.at;
        ++count;
    }
    for (QList<QPointF> &run : runs)
        run = thinned(run, (2 * count + budget - 1) / budget);
    return runs;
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

} // namespace gresdeck::telemetry
