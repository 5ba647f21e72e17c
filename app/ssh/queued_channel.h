#pragma once

#include "ssh/client/connection.h"
#include "transport/deferred_channel.h"
#include "transport/remote_shell.h"

namespace gresdeck::ssh {

/// A command or a tunnel from the moment that it is asked for. It waits for a connection, can move to
/// another if that has no free session, and drops what the account's profile prints.
class QueuedChannel : public DeferredChannel
{
    Q_OBJECT

public:
    struct Request {
        ChannelSpec spec;
        Prompting prompting = Prompting::Never;
        bool isBrief = false;
        QByteArray marker; ///< Empty for a tunnel and for a login shell.
    };

    explicit QueuedChannel(Request request);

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
    void finish(Result<int> status);

    Request m_request;
    PreambleFilter m_output;
    PreambleFilter m_errors;
    Connection *m_connection = nullptr;
};

} // namespace gresdeck::ssh
