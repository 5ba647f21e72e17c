#pragma once

#include <QHash>
#include <QObject>
#include <QVariant>

namespace gresdeck::platform {

/// The desktop's notifications, through org.freedesktop.Notifications. Without that service, nothing happens.
class Notifications : public QObject
{
    Q_OBJECT

public:
    /// Both texts are plain.
    struct Message {
        QString title;
        QString body;
        bool isWarning = false;
    };
    void show(const Message &message, const std::function<void()> &onClick);

private slots:
    void takeAction(uint notification);
    void forget(uint notification) { m_onClick.remove(notification); }

private:
    /// Calls the service, and `then` if it answers.
    void call(const QString &method, const QVariantList &arguments,
              const std::function<void(const QVariant &)> &then);

    QHash<uint, std::function<void()>> m_onClick;
    bool m_isListening = false;
};

} // namespace gresdeck::platform
