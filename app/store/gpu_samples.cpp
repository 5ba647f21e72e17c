#include "store/gpu_samples.h"

#include "base/tr.h"

#include <QDataStream>

namespace gresdeck::store {
namespace {

using gpu::GpuHistory;
using gpu::GpuSample;

// A job's batches are joined into one once there are this many, and thinned to that many intervals.
constexpr int batchLimit = 32;
constexpr qsizetype intervalsKept = 1 << 16;

constexpr char ofJob[] = " FROM samples WHERE owner = ? AND number = ? AND started_at = ?";

// What follows is the stored format.
constexpr std::array figures{&GpuSample::utilization,    &GpuSample::memoryUsedMib,
                             &GpuSample::memoryTotalMib, &GpuSample::temperatureC,
                             &GpuSample::powerWatts,     &GpuSample::powerLimitWatts};

template <typename Interval, typename Visit>
void eachField(Interval &interval, Visit visit)
{
    visit(interval.from, interval.to, interval.observed, interval.idle);
    for (auto &cell : interval.cells)
        visit(cell.min, cell.mean, cell.max);
}

void configure(QDataStream &stream)
{
    stream.setVersion(QDataStream::Qt_6_0);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
}

QByteArray encode(const GpuHistory &history)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODeviceBase::WriteOnly);
    configure(out);
    for (const auto &[gpu, intervals] : history.tracks()) {
        out << gpu.node << gpu.uuid << gpu.name << qint32(gpu.index) << gpu.takenAt.toMSecsSinceEpoch();
        for (const auto figure : figures)
            out << float((gpu.*figure).value_or(NAN));
        out << qint32(intervals.size());
        for (const gpu::Interval &interval : intervals)
            eachField(interval, [&out](auto... fields) { (out << ... << fields); });
    }
    return qCompress(bytes, 1);
}

bool decodeInto(GpuHistory &history, const QByteArray &compressed)
{
    const QByteArray bytes = qUncompress(compressed);
    QDataStream in(bytes);
    configure(in);
    do {
        GpuHistory::Track track;
        GpuSample &gpu = track.newest;
        qint64 takenAt = 0;
        in >> gpu.node >> gpu.uuid >> gpu.name >> gpu.index >> takenAt;
        gpu.takenAt = QDateTime::fromMSecsSinceEpoch(takenAt, Qt::UTC);
        for (const auto figure : figures) {
            float value = NAN;
            in >> value;
            gpu.*figure = std::isnan(value) ? std::nullopt : std::optional<double>(value);
        }
        qint32 count = 0;
        for (in >> count; count > 0 && in.status() == QDataStream::Ok; --count)
            eachField(track.intervals.emplace_back(), [&in](auto &...fields) { (in >> ... >> fields); });
        if (in.status() != QDataStream::Ok)
            return false;
        history.append(track);
    } while (!in.atEnd());
    return true;
}

} // namespace

QVariantList Samples::keyOf(const slurm::Job &job) const
{
    return {m_owner, job.number, job.startsAt.isValid() ? job.startsAt.toSecsSinceEpoch() : 0};
}

Result<> Samples::add(const slurm::Job &job, const GpuHistory &batch) const
{
    if (batch.isEmpty())
        return {};
    Result<> added = insert(job, batch).and_then([&] { return compact(job); });
    return trim().and_then([&added] { return added; });
}

Result<GpuHistory> Samples::of(const slurm::Job &job) const
{
    return m_database.select(QString("SELECT data") + ofJob + " ORDER BY from_ms, rowid", keyOf(job))
        .and_then([&job](const Database::Rows &rows) -> Result<GpuHistory> {
            GpuHistory history;
            for (const QVariantList &row : rows) {
                if (!decodeInto(history, row.constFirst().toByteArray()))
                    return failure(ErrorKind::Input,
                                   Tr::tr("The stored samples of job %1 are damaged.").arg(job.id));
            }
            return history;
        });
}

Result<> Samples::insert(const slurm::Job &job, const GpuHistory &batch) const
{
    return m_database.write(
        "INSERT INTO samples (owner, number, started_at, from_ms, data) VALUES (?, ?, ?, ?, ?)",
        {keyOf(job) + QVariantList{batch.start().toMSecsSinceEpoch(), encode(batch)}});
}

// The parts go only once the whole is there, so neither a crash nor another program can lose any.
Result<> Samples::compact(const slurm::Job &job) const
{
    return m_database.select(QString("SELECT rowid") + ofJob, keyOf(job))
        .and_then([&](const Database::Rows &parts) {
            if (parts.size() < batchLimit)
                return Result<>();
            return of(job)
                .and_then([&](GpuHistory whole) {
                    whole.thin(intervalsKept);
                    return insert(job, whole);
                })
                .and_then([&] { return m_database.write("DELETE FROM samples WHERE rowid = ?", parts); });
        });
}

Result<> Samples::trim() const
{
    return m_database.write(
        "DELETE FROM samples WHERE (owner, number, started_at) IN (SELECT owner, number, started_at FROM ("
        "SELECT owner, number, started_at, SUM(SUM(LENGTH(data))) OVER (ORDER BY MAX(rowid) DESC) AS total "
        "FROM samples GROUP BY owner, number, started_at) WHERE total > ?)",
        {{m_cap}});
}

} // namespace gresdeck::store
