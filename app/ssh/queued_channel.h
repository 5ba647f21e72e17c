#pragma once

#include "ssh/client/connection.h"
#include "transport/remote_shell.h"

namespace gresdeck::ssh {

/// A command or a tunnel from the moment that it is asked for. It waits for a connection, can move to
/// another if that has no free session, and drops what the account's profile prints.
class QueuedChannel : public Channel
{
    Q_OBJECT

public:
    struct Request {
        std::function<std::unique_ptr<Channel>(Connection &)> open;
        Prompting prompting = Prompting::Never;
        bool isTunnel = false;
        bool isBrief = false;
        bool hasPty = false;
        QByteArray marker; ///< Empty for a tunnel and for a login shell.
    };

    explicit QueuedChannel(Request request);

    void write(const QByteArray &bytes) override;
    void closeInput() override;
    void resize(PtySize size) override;
    void setPaused(bool paused) override;

    const Request &request() const { return m_request; }

    /// Null while it waits.
    const Connection *connection() const { return m_connection; }

    void launch(Connection &connection);
    void fail(const Error &why);

signals:
    /// It waits again.
    void refused(const gresdeck::ssh::Connection *connection);

    /// It has let go of its connection for good.
    void released();

private:
    void receive(PreambleFilter &filter, void (Channel::*signal)(const QByteArray &),
                 const QByteArray &bytes);
    void begin();
    void finish(Result<int> status);

    Request m_request;
    PreambleFilter m_output;
    PreambleFilter m_errors;
    Connection *m_connection = nullptr;
    std::unique_ptr<Channel> m_inner;
    QByteArray m_input; // Held back until the command runs, so that neither a refusal nor a profile eats it.
    std::optional<PtySize> m_size;
    bool m_hasBegun = false;
    bool m_inputEnds = false;
    bool m_isPaused = false;
};

} // namespace gresdeck::ssh
