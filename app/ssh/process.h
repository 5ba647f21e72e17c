#pragma once

#include "ssh/handles.h"
#include "transport/transport.h"

#include <QDeadlineTimer>

namespace gresdeck::ssh {

/// One command on a session: the SSH thread's end of a Channel.
class Process
{
    Q_DISABLE_COPY_MOVE(Process)

public:
    /// An empty `line` starts the login shell.
    Process(QByteArray line, std::optional<PtySize> pty);
    ~Process();

    struct Progress {
        QByteArray output;
        QByteArray errors;
        qsizetype written = 0;
        std::optional<Result<int>> end;
        bool wantsRetry = false; ///< The server has no free session yet.
    };

    /// Goes as far as it can without waiting. The session must be the same each time, and outlive this.
    Progress advance(ssh_session session);

    void write(const QByteArray &bytes) { m_input += bytes; }
    void closeInput() { m_inputEnds = true; }
    void resize(PtySize size) { m_pty = size; }

    /// The reader has dealt with this many bytes. Reading stops while too many are outstanding.
    void acknowledge(qsizetype bytes) { m_unacknowledged -= bytes; }

    /// Nobody is listening any more. It ends as soon as it can without leaving a session open on the server.
    void abandon() { m_isAbandoned = true; }
    bool isDisposable() const { return m_isAbandoned && (m_stage != Stage::Opening || !m_channel); }

private:
    enum class Stage { Opening, AskingForPty, Starting, Running };

    void open(ssh_session session, Progress &progress);
    void request(Progress &progress);
    void exchange(Progress &progress);
    void releaseChannel();

    QByteArray m_line;
    std::optional<PtySize> m_pty;
    PtySize m_remoteSize;
    Stage m_stage = Stage::Opening;
    QDeadlineTimer m_nextTry{0};
    QDeadlineTimer m_lastTry{QDeadlineTimer::Forever};
    QByteArray m_input;
    qsizetype m_unacknowledged = 0;
    std::optional<Result<int>> m_exit;
    bool m_hasAskedForPty = false;
    bool m_inputEnds = false;
    bool m_isAbandoned = false;
    ssh_channel_callbacks_struct m_callbacks{};
    ChannelHandle m_channel;
};

} // namespace gresdeck::ssh
