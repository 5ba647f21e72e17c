#include "cluster/gpu_alerts.h"

namespace gresdeck {
namespace {

// Where the job is not listed, nothing says that it still has the GPU.
constexpr std::chrono::minutes trustInUnlistedJob{15};

} // namespace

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
           m_cluster.now()};
}

void GpuAlarms::raise(const Finding &finding, const QString &jobId)
{
    const qsizetype before = m_told.size();
    for (const QString &place : jobId.isEmpty() ? finding.nodes : QStringList{jobId})
        m_told.insert({finding.id, place});
    if (m_told.size() > before)
        emit raised(finding, jobId);
}

bool GpuAlarms::hasLapsed(const telemetry::Fault &fault) const
{
    const QDateTime &seenAt = fault.gpu.takenAt;
    if (const slurm::Job *job = m_cluster.history().find(fault.job))
        return job->hasEnded() || job->isPending() || job->startsAt > seenAt;
    return fault.isAboutWork && m_cluster.now() - seenAt > trustInUnlistedJob;
}

telemetry::Faults GpuAlarms::faults() const
{
    telemetry::Faults standing = m_faults;
    standing.removeIf([this](telemetry::Faults::iterator fault) { return hasLapsed(*fault); });
    return standing;
}

void GpuAlarms::note(const QString &jobId, const Snapshot<telemetry::GpuSample> &gpus,
                     const telemetry::HealthReport &report)
{
    m_faults = faults();
    report.update(m_faults);
    if (!jobId.isEmpty()) {
        for (auto seen = report.seen.keyBegin(); seen != report.seen.keyEnd(); ++seen)
            m_faults[*seen].job = jobId;
    }
    // A GPU that is missing from a complete node has been replaced, or had no UUID while it was lost.
    const SnapshotPtr<slurm::Node> &nodes = m_cluster.nodes().snapshot();
    m_faults.removeIf([&](telemetry::Faults::iterator fault) {
        const slurm::Node *node =
            nodes && !gpus.find(fault->gpu.key()) ? nodes->find(fault->gpu.node) : nullptr;
        return node && node->gpusTotal > 0
               && node->gpusTotal
                      == std::ranges::count_if(gpus.rows, [node](const telemetry::GpuSample &gpu) {
                             return gpu.node == node->name && !gpu.uuid.isEmpty();
                         });
    });
}

void GpuAlarms::noteXids(const QString &jobId, const QStringList &nodes, const QList<Finding> &findings)
{
    m_xids.insert({jobId, nodes}, findings);
}

// A reboot empties the log.
bool GpuAlarms::isStillLogged(const Finding &xid) const
{
    const int code = xid.id.section(u'-', 1).toInt();
    const QDateTime oldest = m_cluster.now() - xidLookBack;
    return std::ranges::any_of(xid.nodes, [&](const QString &node) {
        return std::ranges::any_of(kernelLog(node).events, [&](const telemetry::XidEvent &event) {
            return event.code == code && (xid.severity == Severity::Error || event.at >= oldest);
        });
    });
}

QList<Finding> GpuAlarms::recent() const
{
    QList<Finding> recent;
    const auto add = [&recent](Finding finding, const QString &jobId) {
        // A job and its node may both be watched.
        const auto isSame = [&finding](const Finding &other) {
            return other.id == finding.id && other.nodes == finding.nodes && other.gpus == finding.gpus;
        };
        finding.jobs = jobId.isEmpty() ? QStringList() : QStringList{jobId};
        if (finding.severity > Severity::Info && std::ranges::none_of(recent, isSame))
            recent << finding;
    };
    QMap<QString, QList<telemetry::Fault>> faultsByJob;
    for (const telemetry::Fault &fault : faults())
        faultsByJob[fault.job] << fault;
    for (const auto &[jobId, ofJob] : faultsByJob.asKeyValueRange()) {
        for (const Finding &finding : findingsOf(ofJob, m_thresholds))
            add(finding, jobId);
    }
    for (const auto &[subject, xids] : m_xids.asKeyValueRange()) {
        const slurm::Job *job = m_cluster.history().find(subject.first);
        for (const Finding &xid : xids) {
            if (!(job && job->hasEnded()) && isStillLogged(xid))
                add(xid, subject.first);
        }
    }
    return recent;
}

} // namespace gresdeck
