#pragma once

#include "platform/socket.h"
#include "ssh/libssh/authenticator.h"
#include "ssh/libssh/known_hosts.h"
#include "ssh/libssh/socket.h"

#include <QSocketNotifier>
#include <QTimer>

namespace gresdeck::ssh {

/// The connection to one host. It never blocks, and never authenticates before the host key is trusted.
class Session : public QObject
{
    Q_OBJECT

public:
    /// `through` is the hop before, if any. It must be ready, and must outlive this session.
    Session(Host host, Session *through);
    ~Session() override;

    /// Goes as far as it can without waiting.
    void advance();

    /// Call after all use of the session in a round: libssh may have bytes left to send.
    void watchSocket();

    void answer(const std::optional<QString> &text);

    /// Call at regular intervals. It pings a server that has been silent since the last time.
    void keepAlive();

    /// How many such calls in a row have found the server silent.
    int silence() const { return m_silence; }

    void fail(const Error &error);

    bool isReady() const { return m_stage == Stage::Ready; }
    bool isConnected() const { return ssh_is_connected(handle()); }
    const std::optional<Error> &error() const { return m_error; }
    const Host &host() const { return m_host; }
    Session *through() const { return m_through; }
    ssh_session handle() const { return m_handle.get(); }

    /// Grows whenever libssh reads, which it does inside almost any call and for any channel.
    quint64 bytesReceived() const { return m_traffic.in_bytes; }

signals:
    void needsAttention();
    void asked(const gresdeck::Question &question);
    void accepted(gresdeck::Question::Kind kind);
    void awaitedApproval();
    void warned(const QString &warning);
    void ready();

private:
    enum class Stage { Dialling, Handshake, Trusting, Authenticating, Ready };

    void adopt(qintptr socket);
    void shakeHands();
    Error explainHandshake();
    void checkHostKey();
    void startAuthenticating();
    void ask(const Question &question);
    void trustHostKey();
    QString offeredKey() const;

    Host m_host;
    Session *m_through;
    KnownHosts m_knownHosts;
    HostKey m_hostKey;
    Stage m_stage = Stage::Dialling;
    std::optional<Error> m_error;
    std::chrono::microseconds m_roundTrip{0}; // To the first hop.
    ssh_counter_struct m_traffic{};
    quint64 m_bytesAtLastCheck = 0;
    int m_silence = 0;
    bool m_hasSocketAsked = false;
    QElapsedTimer m_sinceAnswer; // Or since dialling.
    QTimer m_deadline;
    std::unique_ptr<SessionSocket> m_sessionSocket;
    platform::Socket m_watched; // A duplicate for the notifiers: libssh closes its own when it likes.
    QSocketNotifier m_readable{QSocketNotifier::Read};
    QSocketNotifier m_writable{QSocketNotifier::Write};
    SessionHandle m_handle{ssh_new()};
    EventHandle m_event;
    std::unique_ptr<Authenticator> m_authenticator;
};

} // namespace gresdeck::ssh
