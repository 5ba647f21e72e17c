#include "shell/desktop_notifier.h"

#include "base/tr.h"
#include "cluster/gpu_alarms.h"
#include "profiles/preferences.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QGuiApplication>

namespace gresdeck::ui {
namespace {

constexpr char service[] = "org.freedesktop.Notifications";
constexpr char path[] = "/org/freedesktop/Notifications";

/// The bus that the environment names now. Qt's own session bus is fixed while the application starts.
QDBusConnection desktopBus()
{
    const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
    return address.isEmpty() ? QDBusConnection::sessionBus()
                             : QDBusConnection::connectToBus(address, address);
}

bool isOn(const QString &key)
{
    const QVariant chosen = preference(key);
    return !chosen.isValid() || chosen.toBool();
}

} // namespace

DesktopNotifier::DesktopNotifier(Cluster &cluster, QObject *parent)
    : QObject(parent), m_cluster(cluster), m_news(std::make_shared<JobNews>(cluster.site().user))
{
    m_thread.setMaxThreadCount(1);
    if (cluster.isSimulated())
        return;
    connect(&cluster.history(), &History::changed, this, &DesktopNotifier::readJobs);
    connect(&GpuAlarms::of(cluster), &GpuAlarms::raised, this, &DesktopNotifier::tell);
}

bool DesktopNotifier::isEnabled()
{
    return isOn("notifications");
}

void DesktopNotifier::setEnabled(bool enabled)
{
    setPreference("notifications", enabled);
}

bool DesktopNotifier::tellsFindings()
{
    return isOn("findingNotifications");
}

void DesktopNotifier::setTellsFindings(bool tells)
{
    setPreference("findingNotifications", tells);
}

// It reads on while it is turned off, so that turning it on brings no old news.
void DesktopNotifier::readJobs()
{
    const History &history = m_cluster.history();
    if (!history.jobs() || !history.isSettled() || !m_cluster.jobs().snapshot())
        return;
    compute([news = m_news, jobs = history.jobs()] { return news->read(*jobs); }, this,
            [this](const QList<Notice> &notices) {
                if (notices.isEmpty() || !isEnabled())
                    return;
                for (const Notice &notice : notices)
                    send(notice, [this, notice] { emit clicked(notice.jobId); });
            },
            &m_thread);
}

void DesktopNotifier::tell(const Finding &finding, const QString &jobId)
{
    if (!isEnabled() || !tellsFindings())
        return;
    const QString title = jobId.isEmpty() ? finding.title : Tr::tr("Job %1: %2").arg(jobId, finding.title);
    send({Notice::Kind::Failed, title, finding.evidence.value(0)},
         [this, jobId, nodes = finding.nodes] { emit findingClicked(jobId, nodes); });
}

void DesktopNotifier::send(const Notice &notice, const std::function<void()> &onClick)
{
    if (!std::exchange(m_isListening, true)) {
        desktopBus().connect({}, path, service, "ActionInvoked", this, SLOT(takeAction(uint)));
        desktopBus().connect({}, path, service, "NotificationClosed", this, SLOT(forget(uint)));
    }
    call("GetCapabilities", {}, [this, notice, onClick](const QVariant &capabilities) {
        // The specification allows no markup in a title. Some servers read it there all the same, so the
        // job's name gets brackets that only look like those of a tag.
        const QString title = QString(notice.title).replace(u'<', u'‹').replace(u'>', u'›');
        const QString body = notice.text + u'\n' + m_cluster.name();
        const bool readsMarkup = capabilities.toStringList().contains(u"body-markup");
        const QString icon(notice.kind >= Notice::Kind::NearsLimit ? QString("dialog-warning")
                                                                   : QString("dialog-information"));
        const uint replacesNone = 0;
        const int usualTimeout = -1;
        call("Notify",
             {QGuiApplication::applicationDisplayName(), replacesNone, icon, title,
              readsMarkup ? body.toHtmlEscaped() : body, QStringList{"default", Tr::tr("Show")},
              QVariantMap(), usualTimeout},
             [this, onClick](const QVariant &id) { m_onClick.insert(id.toUInt(), onClick); });
    });
}

void DesktopNotifier::call(const QString &method, const QVariantList &arguments,
                           const std::function<void(const QVariant &)> &then)
{
    QDBusMessage message = QDBusMessage::createMethodCall(service, path, service, method);
    message.setArguments(arguments);
    if (!desktopBus().isConnected())
        return;
    auto *watcher = new QDBusPendingCallWatcher(desktopBus().asyncCall(message), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [watcher, then] {
        watcher->deleteLater();
        if (!watcher->isError())
            then(watcher->reply().arguments().value(0));
    });
}

void DesktopNotifier::takeAction(uint notification)
{
    if (const auto onClick = m_onClick.value(notification))
        onClick();
}

} // namespace gresdeck::ui
