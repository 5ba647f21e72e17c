#include "gpu/csv.h"

#include "base/csv.h"
#include "base/files.h"

#include <QIODevice>

namespace gresdeck {
namespace {

QList<QStringList> rowsOf(const gpu::GpuHistory::Track &track, const TimeSpan &span)
{
    const gpu::GpuSample &gpu = track.newest;
    QList<QStringList> rows;
    for (const gpu::Interval &interval : track.intervals) {
        if (interval.to < span.from || interval.from >= span.to)
            continue;
        QStringList row{QDateTime::fromMSecsSinceEpoch(interval.to, Qt::UTC).toString(Qt::ISODateWithMs),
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

} // namespace gresdeck
