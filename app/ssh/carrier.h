#pragma once

#include "ssh/handles.h"
#include "ssh/host.h"

#include <QLocalSocket>
#include <QTcpSocket>

namespace gresdeck::ssh {

/// The bytes underneath a session: a TCP connection, or a tunnel through the hop before.
class Carrier : public QObject
{
    Q_OBJECT

public:
    /// Moves whatever can move without waiting.
    virtual void advance() {}

signals:
    /// The receiver owns the descriptor.
    void connected(int descriptor);
    void failed(const gresdeck::Error &error);
    void needsAttention();
};

class TcpCarrier : public Carrier
{
public:
    explicit TcpCarrier(const Host &host);

private:
    void handOver();

    QTcpSocket m_socket;
};

/// ProxyJump without the ssh program: a forwarding channel, pumped through a socket pair whose other
/// end the next session takes for a network connection.
class TunnelCarrier : public Carrier
{
public:
    TunnelCarrier(ssh_session through, QString throughName, Host host);

    void advance() override;

private:
    void open();
    Error refusal() const;

    QString m_throughName;
    Host m_host;
    ChannelHandle m_channel;
    QLocalSocket m_socket;
    QByteArray m_outgoing;
    bool m_isOpening = true;
};

} // namespace gresdeck::ssh
