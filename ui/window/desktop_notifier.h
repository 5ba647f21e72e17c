#pragma once

#include "base/finding.h"
#include "cluster/job_notices.h"
#include "common/page.h"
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
    /// The ID is empty unless the notice is about one job.
    void clicked(const gresdeck::ui::Destination &destination, const QString &jobId);

private:
    void readJobs();
    void sendFinding(const Finding &finding, const QString &jobId);
    void send(const Notice &notice, const Destination &destination);

    Cluster &m_cluster;
    std::shared_ptr<JobNotices> m_notices; // Only m_thread uses it, which keeps the snapshots in order.
    QThreadPool m_thread;
    platform::Notifications m_desktop;
};

} // namespace gresdeck::ui
