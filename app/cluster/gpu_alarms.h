#pragma once

#include "cluster/cluster.h"
#include "telemetry/thresholds.h"
#include "telemetry/xid.h"

namespace gresdeck {

/// What all the watches of one cluster share: the thresholds, the kernel logs, and what has been told.
class GpuAlarms : public QObject
{
    Q_OBJECT

public:
    struct KernelLog {
        QList<telemetry::XidEvent> events; ///< They stay when a later reading fails.
        std::optional<Error> error;
        QDateTime readAt;
    };

    static GpuAlarms &of(Cluster &cluster);

    const telemetry::Thresholds &thresholds() const { return m_thresholds; }
    void setThresholds(const telemetry::Thresholds &thresholds);

    KernelLog kernelLog(const QString &node) const { return m_kernelLogs.value(node); }
    void keep(const QString &node, const Result<QList<telemetry::XidEvent>> &reading);

    /// Emits raised(), unless this job, or each of the nodes, has had the finding before.
    void raise(const Finding &finding, const QString &jobId);

signals:
    void thresholdsChanged();
    void raised(const gresdeck::Finding &finding, const QString &jobId);

private:
    explicit GpuAlarms(Cluster &cluster);

    telemetry::Thresholds m_thresholds;
    QHash<QString, KernelLog> m_kernelLogs;
    QSet<std::pair<QString, QString>> m_told;
};

} // namespace gresdeck
