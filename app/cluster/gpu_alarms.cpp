#include "cluster/gpu_alarms.h"

namespace gresdeck {

GpuAlarms::GpuAlarms(Cluster &cluster) : QObject(&cluster), m_cluster(cluster)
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

void GpuAlarms::note(const QString &jobId, const QStringList &nodes, QList<Finding> findings)
{
    m_notes.removeIf([](const auto &entry) { return entry.value().expiry.hasExpired(); });
    findings.removeIf([](const Finding &finding) { return finding.severity == Severity::Info; });
    for (Finding &finding : findings)
        finding.jobs = jobId.isEmpty() ? QStringList() : QStringList{jobId};
    m_notes.insert({jobId, nodes}, {findings, QDeadlineTimer(std::chrono::minutes(15))});
}

QList<Finding> GpuAlarms::recent() const
{
    QList<Finding> recent;
    for (const auto &[subject, note] : m_notes.asKeyValueRange()) {
        const slurm::Job *job = m_cluster.history().find(subject.first);
        if (note.expiry.hasExpired() || (job && job->hasEnded()))
            continue;
        // A job and its node may both be watched.
        for (const Finding &finding : note.findings) {
            const auto isSame = [&finding](const Finding &other) {
                return other.id == finding.id && other.nodes == finding.nodes && other.gpus == finding.gpus;
            };
            if (std::ranges::none_of(recent, isSame))
                recent << finding;
        }
    }
    return recent;
}

} // namespace gresdeck
