#include "cluster/gpu_alarms.h"

namespace gresdeck {

GpuAlarms::GpuAlarms(Cluster &cluster) : QObject(&cluster)
{
    connect(&cluster, &Cluster::refreshed, this, [this] {
        for (KernelLog &log : m_kernelLogs)
            log.readAt = {};
    });
}

GpuAlarms &GpuAlarms::of(Cluster &cluster)
{
    auto *alarms = cluster.findChild<GpuAlarms *>({}, Qt::FindDirectChildrenOnly);
    return alarms ? *alarms : *new GpuAlarms(cluster);
}

void GpuAlarms::setThresholds(const telemetry::Thresholds &thresholds)
{
    if (std::exchange(m_thresholds, thresholds) != thresholds)
        emit thresholdsChanged();
}

void GpuAlarms::keep(const QString &node, const Result<QList<telemetry::XidEvent>> &reading)
{
    KernelLog &log = m_kernelLogs[node];
    log = {reading.value_or(log.events), reading ? std::nullopt : std::optional(reading.error()),
           QDateTime::currentDateTimeUtc()};
}

void GpuAlarms::raise(const Finding &finding, const QString &jobId)
{
    const qsizetype before = m_told.size();
    for (const QString &place : jobId.isEmpty() ? finding.nodes : QStringList{jobId})
        m_told.insert({finding.id, place});
    if (m_told.size() > before)
        emit raised(finding, jobId);
}

} // namespace gresdeck
