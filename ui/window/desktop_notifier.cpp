#include "window/desktop_notifier.h"

#include "base/tr.h"
#include "cluster/gpu_alerts.h"
#include "settings/preferences.h"

namespace gresdeck::ui {

DesktopNotifier::DesktopNotifier(Cluster &cluster, QObject *parent)
    : QObject(parent), m_cluster(cluster), m_notices(std::make_shared<JobNotices>(cluster.site().user))
{
    m_thread.setMaxThreadCount(1);
    if (cluster.isSimulated())
        return;
    connect(&cluster.jobList(), &JobList::changed, this, &DesktopNotifier::readJobs);
    connect(&cluster.gpuAlerts(), &GpuAlerts::raised, this, &DesktopNotifier::sendFinding);
}

// It reads on while it is turned off, so that turning it on brings no old news.
void DesktopNotifier::readJobs()
{
    const JobList &list = m_cluster.jobList();
    if (!list.jobs() || !list.isSettled() || !m_cluster.jobs().snapshot())
        return;
    compute([reader = m_notices, jobs = list.jobs()] { return reader->read(*jobs); }, this,
            [this](const QList<Notice> &notices) {
                if (notices.isEmpty() || !notifies.isOn())
                    return;
                for (const Notice &notice : notices)
                    send(notice, {.tab = Tab::Jobs, .filter = QString(), .scope = slurm::JobScope::Mine});
            },
            &m_thread);
}

void DesktopNotifier::sendFinding(const Finding &finding, const QString &jobId)
{
    if (!notifies.isOn() || !notifiesOfFindings.isOn())
        return;
    const QString title = jobId.isEmpty() ? finding.title : Tr::tr("Job %1: %2").arg(jobId, finding.title);
    Notice notice{Notice::Kind::Failed, title, finding.evidence.value(0)};
    notice.jobId = jobId;
    send(notice, {.tab = Tab::Monitoring, .nodes = finding.nodes});
}

void DesktopNotifier::send(const Notice &notice, const Destination &destination)
{
    m_desktop.show({.title = notice.title,
                    .body = notice.text + u'\n' + m_cluster.name(),
                    .isWarning = notice.kind >= Notice::Kind::NearsLimit},
                   [this, destination, id = notice.jobId] { emit clicked(destination, id); });
}

} // namespace gresdeck::ui
