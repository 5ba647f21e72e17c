#pragma once

#include "cluster/cluster.h"
#include "telemetry/thresholds.h"
#include "telemetry/xid.h"

#include <QDeadlineTimer>

namespace gresdeck {

/// What all the watches of one cluster share: the thresholds, the kernel logs, and what has been found and
/// told.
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

    /// Replaces what was found for that job, or without one for those nodes.
    void note(const QString &jobId, const QStringList &nodes, QList<Finding> findings);

    /// The warnings and errors that a watch saw in the last minutes, apart from those of jobs that have
    /// ended.
    QList<Finding> recent() const;

signals:
    void thresholdsChanged();
    void raised(const gresdeck::Finding &finding, const QString &jobId);

private:
    struct Note {
        QList<Finding> findings;
        QDeadlineTimer expiry;
    };

    explicit GpuAlarms(Cluster &cluster);

    Cluster &m_cluster;
    QMap<std::pair<QString, QStringList>, Note> m_notes;
    telemetry::Thresholds m_thresholds;
    QHash<QString, KernelLog> m_kernelLogs;
    QSet<std::pair<QString, QString>> m_told;
};

} // namespace gresdeck
