#pragma once

#include "cluster/cluster.h"
#include "cluster/job_news.h"

#include <QThreadPool>

namespace gresdeck::ui {

/// Tells the desktop what becomes of the user's jobs on one cluster, through org.freedesktop.Notifications.
/// Where there is no such service, nothing happens.
class DesktopNotifier : public QObject
{
    Q_OBJECT

public:
    DesktopNotifier(Cluster &cluster, QObject *parent);

    static bool isEnabled();
    static void setEnabled(bool enabled);

signals:
    /// The ID is empty for a notice about several jobs.
    void clicked(const QString &jobId);

private slots:
    void takeAction(uint notification);
    void forget(uint notification) { m_jobIds.remove(notification); }

private:
    void readJobs();
    void send(const Notice &notice);

    /// Calls the service, and `then` if it answers.
    void call(const QString &method, const QVariantList &arguments,
              const std::function<void(const QVariant &)> &then);

    Cluster &m_cluster;
    std::shared_ptr<JobNews> m_news; // Only m_thread uses it, which keeps the snapshots in order.
    QThreadPool m_thread;
    QHash<uint, QString> m_jobIds;
    bool m_isListening = false;
};

} // namespace gresdeck::ui
