#pragma once

#include <QLocalSocket>
#include <QTimer>

#include <functional>

namespace gresdeck::ssh {

/// The user's SSH agent, asked one thing at a time and never waited for: it may be waiting for the user.
/// A handler runs once and later, unless this is destroyed first.
class Agent : public QObject
{
public:
    explicit Agent(QString socketPath);
    ~Agent() override;

    /// Its public keys and certificates, in SSH's wire format. None if it does not answer.
    void list(const std::function<void(const QByteArrayList &keys)> &handler);

    /// Passes on a request for a signature. The answer is empty if the agent gives none.
    void sign(const QByteArray &request, const std::function<void(const QByteArray &answer)> &handler);

    /// A message or a field as it travels: after its length.
    static QByteArray framed(const QByteArray &bytes);

    /// From the agent protocol.
    enum Message : char { RequestIdentities = 11, IdentitiesAnswer, SignRequest, SignResponse };

private:
    void send(const QByteArray &request, std::chrono::seconds limit,
              std::function<void(const QByteArray &)> handler);
    void receive();
    void finish(const QByteArray &answer);

    QString m_socketPath;
    QLocalSocket m_socket;
    QTimer m_deadline;
    std::function<void(const QByteArray &)> m_handler;
};

} // namespace gresdeck::ssh
