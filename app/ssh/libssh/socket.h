#pragma once

#include "ssh/client/askpass.h"
#include "ssh/config/host.h"
#include "ssh/libssh/handles.h"

#include <QProcess>
#include <QTcpSocket>

namespace gresdeck::ssh {

/// The bytes underneath a session: a TCP connection, a tunnel through the hop before, or a ProxyCommand.
class SessionSocket : public QObject
{
    Q_OBJECT

public:
    /// Moves whatever can move without waiting.
    virtual void advance() {}

    /// Nothing means that the user declined.
    virtual void answer(const std::optional<QString> &) {}

    /// May know better why the handshake has failed.
    virtual Error explain(const Error &error) { return error; }

signals:
    /// The receiver owns the socket.
    void connected(qintptr socket);
    void failed(const gresdeck::Error &error);
    void needsAttention();
    void asked(const gresdeck::Question &question);
};

class TcpSocket : public SessionSocket
{
public:
    explicit TcpSocket(const Host &host);

private:
    QTcpSocket m_socket;
};

/// ProxyJump without the ssh program: a forwarding channel, pumped through a socket pair whose other
/// end the next session takes for a network connection.
class TunnelSocket : public SessionSocket
{
public:
    TunnelSocket(ssh_session through, QString throughName, Host host);

    void advance() override;

private:
    void open();

    QString m_throughName;
    Host m_host;
    ChannelHandle m_channel;
    QTcpSocket m_socket;
    QByteArray m_outgoing;
    bool m_isOpening = true;
};

class CommandSocket : public SessionSocket
{
public:
    explicit CommandSocket(const Host &host);
    ~CommandSocket() override;

    void answer(const std::optional<QString> &text) override;
    Error explain(const Error &) override;

private:
    void start();

    Host m_host;
    Askpass m_askpass;
    QProcess m_process;
    QByteArray m_errors;
};

} // namespace gresdeck::ssh
