#pragma once

#include "base/finding.h"
#include "cluster/cluster.h"
#include "cluster/job_notices.h"
#include "platform/notifications.h"

#include <QThreadPool>

namespace gresdeck::ui {

/// Tells the desktop what becomes of the user's jobs on one cluster, and what is found on its GPUs.
class DesktopNotifier : public QObject
{
    Q_OBJECT

public:
    DesktopNotifier(Cluster &cluster, QObject *parent);

signals:
    /// The ID is empty for a notice about several jobs.
    void clicked(const QString &jobId);

    /// The ID is empty unless it was found by watching a job.
    void findingClicked(const QString &jobId, const QStringList &nodes);

private:
    void readJobs();
    void sendFinding(const Finding &finding, const QString &jobId);
    void send(const Notice &notice, const std::function<void()> &onClick);

    Cluster &m_cluster;
    std::shared_ptr<JobNotices> m_notices; // Only m_thread uses it, which keeps the snapshots in order.
    QThreadPool m_thread;
    platform::Notifications m_desktop;
};

} // namespace gresdeck::ui
