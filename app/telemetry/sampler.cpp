#include "telemetry/sampler.h"

#include "base/tr.h"

#include <QRegularExpression>

namespace gresdeck::telemetry {
namespace {

// Requests that queued up behind a slow nvidia-smi are dropped, not answered in a burst.
constexpr char loop[] = R"(while read -r -t 15 _; do
    timeout -k 2 10 nvidia-smi --query-gpu="$1" --format=csv,noheader,nounits </dev/null 2>&1
    printf '\nend %s %s\n' "$?" "$SLURMD_NODENAME"
    while read -r -t 0.01 _; do :; done
done
exit 0)";

constexpr qsizetype lineLimit = 4096;
constexpr qsizetype linesPerReportLimit = 256;

std::optional<double> parseFigure(const QString &cell)
{
    static const QRegularExpression figure(R"(\A(\d+(?:\.\d+)?)(?: ?(?:%|MiB|W|C))?\z)");
    const auto match = figure.match(cell);
    return match.hasMatch() ? std::optional(match.capturedView(1).toDouble()) : std::nullopt;
}

QString describeProblem(int status, const QString &words)
{
    if (status == 124 || status == 137)
        return Tr::tr("nvidia-smi does not answer. The driver may be stuck.");
    if (status == 127)
        return Tr::tr("nvidia-smi is not installed.");
    if (!words.isEmpty())
        return Tr::tr("nvidia-smi said: %1").arg(words);
    return status == 0 ? Tr::tr("nvidia-smi lists no GPUs.")
                       : Tr::tr("nvidia-smi failed with status %1.").arg(status);
}

NodeReport makeReport(const QString &node, int status, const QStringList &lines, const QDateTime &now)
{
    NodeReport report{.node = node};
    QString complaint;
    for (const QString &line : lines) {
        if (auto sample = parseGpuRow(line)) {
            sample->node = node;
            sample->takenAt = now;
            report.gpus << *sample;
        } else if (complaint.isEmpty()) {
            complaint = line;
        }
    }
    if (status != 0 || report.gpus.isEmpty())
        report.problem = describeProblem(status, complaint);
    return report;
}

} // namespace

QStringList sampledFields()
{
    // The name is last because it may contain a comma.
    return {"index",           "uuid",       "utilization.gpu", "memory.used", "memory.total",
            "temperature.gpu", "power.draw", "power.limit",     "name"};
}

Command samplerTask()
{
    return {.program = "bash", .arguments = {"-c", loop, "gresdeck-sampler", sampledFields().join(u',')}};
}

std::optional<GpuSample> parseGpuRow(const QString &row)
{
    static const qsizetype fieldCount = sampledFields().size();
    const auto cell = [&row](int index) { return row.section(u',', index, index).trimmed(); };
    const auto index = parseFigure(cell(0));
    if (!index || *index > 1024 || row.count(u',') < fieldCount - 1)
        return {};
    return GpuSample{.uuid = cell(1).startsWith(u"GPU-") ? cell(1) : QString(),
                     .name = row.section(u',', fieldCount - 1).trimmed(),
                     .index = int(*index),
                     .utilization = parseFigure(cell(2)),
                     .memoryUsedMib = parseFigure(cell(3)),
                     .memoryTotalMib = parseFigure(cell(4)),
                     .temperatureC = parseFigure(cell(5)),
                     .powerWatts = parseFigure(cell(6)),
                     .powerLimitWatts = parseFigure(cell(7))};
}

QList<NodeReport> SamplerReader::feed(const QByteArray &bytes, const QDateTime &now)
{
    static const QRegularExpression labelled(R"(\A *(\d+): (?:end (\d+) (\S+)\z|(.+)))");
    QByteArrayList lines = (m_partial + bytes).split('\n');
    m_partial = lines.takeLast().left(lineLimit);

    QList<NodeReport> reports;
    for (const QByteArray &line : std::as_const(lines)) {
        const auto match = labelled.match(QString::fromUtf8(line));
        if (!match.hasMatch())
            continue;
        QStringList &pending = m_linesByRank[match.captured(1)];
        if (match.hasCaptured(2))
            reports << makeReport(match.captured(3), match.capturedView(2).toInt(),
                                  std::exchange(pending, {}), now);
        else if (pending.size() < linesPerReportLimit)
            pending << match.captured(4);
    }
    return reports;
}

} // namespace gresdeck::telemetry
