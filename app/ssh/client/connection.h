#pragma once

#include "ssh/config/host.h"
#include "transport/channel.h"
#include "transport/prompter.h"

namespace gresdeck::ssh {

/// Checking a right password takes a server far less than this, and finding a phone takes a person more.
constexpr qint64 approvalMs = 3000;

struct ChannelSpec {
    QByteArray line; ///< For the account's shell. Empty to start that shell.
    std::optional<PtySize> pty;
    std::optional<Host> tunnelTo; ///< Instead of a command. Unlike an SSH server, it has no user.
};

/// One login to one host, which starts as it is made. It signals from the event loop only, and its channels
/// must be destroyed before it is.
class Connection : public QObject
{
    Q_OBJECT

public:
    /// Where the server refuses another session, the channel fails with Cause::NoFreeSession.
    virtual std::unique_ptr<Channel> open(const ChannelSpec &spec) = 0;

    /// Nothing means that the user declined.
    virtual void answer(const std::optional<QString> &) {}

signals:
    void asked(const gresdeck::Question &question);

    /// The last answer of that kind has worked.
    void accepted(gresdeck::Question::Kind kind);

    /// The server seems to have waited for an approval that came by another way, such as a phone.
    void awaitedApproval();

    void warned(const QString &warning);
    void ready();

    /// Its channels fall silent, without a finished() of their own.
    void closed(const gresdeck::Error &why);
};

/// Makes connections, and must outlive them.
class Dialer
{
public:
    virtual ~Dialer() = default;

    /// `through` is one of this dialer's that is ready, or null.
    virtual std::unique_ptr<Connection> dial(const Host &host, Connection *through) = 0;

    /// A login to the host that the user already has, if any.
    virtual std::unique_ptr<Connection> borrow(const Host &) { return {}; }
};

} // namespace gresdeck::ssh
