#include "platform/notifications.h"

#include "base/tr.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>

namespace gresdeck::platform {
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

} // namespace

void Notifications::show(const Message &message, const std::function<void()> &onClick)
{
    if (!std::exchange(m_isListening, true)) {
        desktopBus().connect({}, path, service, "ActionInvoked", this, SLOT(takeAction(uint)));
        desktopBus().connect({}, path, service, "NotificationClosed", this, SLOT(forget(uint)));
    }
    call("GetCapabilities", {}, [this, message, onClick](const QVariant &capabilities) {
        // The specification allows no markup in a title. Some servers read it there all the same, so a
        // job's name gets brackets that only look like those of a tag.
        const QString title = QString(message.title).replace(u'<', u'‹').replace(u'>', u'›');
        const bool readsMarkup = capabilities.toStringList().contains(u"body-markup");
        const QString icon(message.isWarning ? QString("dialog-warning") : QString("dialog-information"));
        const uint replacesNone = 0;
        const int usualTimeout = -1;
        call("Notify",
             {QString("Gresdeck"), replacesNone, icon, title,
              readsMarkup ? message.body.toHtmlEscaped() : message.body,
              QStringList{"default", Tr::tr("Show")}, QVariantMap(), usualTimeout},
             [this, onClick](const QVariant &id) { m_onClick.insert(id.toUInt(), onClick); });
    });
}

void Notifications::call(const QString &method, const QVariantList &arguments,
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

void Notifications::takeAction(uint notification)
{
    if (const auto onClick = m_onClick.value(notification))
        onClick();
}

} // namespace gresdeck::platform
