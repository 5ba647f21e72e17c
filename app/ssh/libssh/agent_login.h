#pragma once

#include "platform/socket.h"
#include "ssh/client/key_files.h"
#include "ssh/libssh/handles.h"

#include <QHash>
#include <QObject>

namespace gresdeck::ssh {

/// Logs in with the agent's keys. Left to itself, libssh would block until the agent answers, offer all the
/// keys in the agent's order, which uses up the server's few attempts, and never pair a certificate file
/// with a key that the agent holds.
///
/// So libssh reads answers that are written beforehand. Its first try ends at its request for a signature,
/// which goes to the agent. Its next try makes the same request, and finds the answer.
class AgentLogin : public QObject
{
    Q_OBJECT

public:
    struct Preferences {
        QString socketPath;
        QByteArrayList keys; ///< Offered first.
        bool onlyThose = false;
        QList<Certificate> certificates;
    };

    /// The session must outlive this.
    AgentLogin(ssh_session session, Preferences preferences)
        : m_session(session), m_preferences(std::move(preferences))
    {
    }

    /// One of libssh's SSH_AUTH_ results. It is SSH_AUTH_AGAIN while the server or the agent has yet to
    /// answer.
    int advance();

    /// All that the agent holds, once it has said.
    const QByteArrayList &heldKeys() const { return m_held; }

    /// Whether the agent withheld a signature that the server would have taken.
    bool hasRefused() const { return m_hasRefused; }

signals:
    void needsAttention();

private:
    enum class Stage { Unstarted, Waiting, Trying, Exhausted };

    void chooseKeys(const QByteArrayList &held);
    void startTry(const QByteArray &signature);
    bool forwardSignRequest();

    ssh_session m_session;
    Preferences m_preferences;
    Stage m_stage = Stage::Unstarted;
    QByteArrayList m_held;
    QByteArrayList m_offered;              // Those that are still to be tried.
    QHash<QByteArray, QByteArray> m_keyOf; // By certificate.
    bool m_hasSignature = false;           // For the first of m_offered.
    bool m_hasRefused = false;
    platform::Socket m_requests;
    qintptr m_sessionsEnd = -1; // The session closes the last one.
};

} // namespace gresdeck::ssh
