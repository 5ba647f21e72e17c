#include "ssh/carrier.h"

#include "base/async.h"
#include "base/tr.h"

#include <QNetworkProxy>

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace gresdeck::ssh {
namespace {

constexpr qint64 bufferLimit = 1 << 20;

Error nameNotFound(const Host &host)
{
    return {.kind = ErrorKind::Unreachable,
            .message = Tr::tr("The name %1 was not found.").arg(host.hostName),
            .advice = Tr::tr("Check its spelling, and whether you need a VPN or a jump host.")};
}

Error connectionRefused(const Host &host)
{
    return {.kind = ErrorKind::Unreachable,
            .message =
                Tr::tr("%1 refused the connection on port %2.").arg(host.alias, QString::number(host.port)),
            .advice = Tr::tr("Its SSH server is off, or listens on another port.")};
}

Error noRoute(const Host &host, const QString &detail)
{
    return {.kind = ErrorKind::Unreachable,
            .message = Tr::tr("%1 cannot be reached.").arg(host.alias),
            .advice = Tr::tr("Check the network, and whether you need a VPN or a jump host."),
            .detail = detail};
}

/// libssh does not notice a dead link, so the kernel must: after 25 seconds without an answer.
void watchForSilence(int descriptor)
{
    const auto set = [descriptor](int level, int option, int value) {
        setsockopt(descriptor, level, option, &value, sizeof value);
    };
    set(IPPROTO_TCP, TCP_NODELAY, 1);
    set(SOL_SOCKET, SO_KEEPALIVE, 1);
    set(IPPROTO_TCP, TCP_KEEPIDLE, 10);
    set(IPPROTO_TCP, TCP_KEEPINTVL, 5);
    set(IPPROTO_TCP, TCP_USER_TIMEOUT, 25'000);
}

} // namespace

TcpCarrier::TcpCarrier(const Host &host)
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    connect(&m_socket, &QTcpSocket::connected, this, &TcpCarrier::handOver);
    connect(&m_socket, &QTcpSocket::errorOccurred, this, [this, host](QTcpSocket::SocketError error) {
        if (error == QTcpSocket::HostNotFoundError)
            emit failed(nameNotFound(host));
        else if (error == QTcpSocket::ConnectionRefusedError)
            emit failed(connectionRefused(host));
        else
            emit failed(noRoute(host, m_socket.errorString()));
    });
    later(this, [this, host] { m_socket.connectToHost(host.hostName, host.port); });
}

// Qt looks the name up and connects without blocking. It must let go before it reads the server's greeting.
void TcpCarrier::handOver()
{
    const int descriptor = fcntl(int(m_socket.socketDescriptor()), F_DUPFD_CLOEXEC, 0);
    m_socket.abort();
    watchForSilence(descriptor);
    emit connected(descriptor);
}

TunnelCarrier::TunnelCarrier(ssh_session through, QString throughName, Host host)
    : m_throughName(std::move(throughName)), m_host(std::move(host)), m_channel(ssh_channel_new(through))
{
    m_socket.setReadBufferSize(bufferLimit);
    connect(&m_socket, &QLocalSocket::readyRead, this, &Carrier::needsAttention);
    connect(&m_socket, &QLocalSocket::bytesWritten, this, &Carrier::needsAttention);
}

void TunnelCarrier::advance()
{
    if (m_isOpening)
        open();
    if (m_socket.state() != QLocalSocket::ConnectedState)
        return;

    if (m_outgoing.isEmpty())
        m_outgoing = m_socket.readAll();
    writeAvailable(m_channel.get(), m_outgoing);
    if (m_outgoing.isEmpty() && m_socket.bytesAvailable() > 0)
        emit needsAttention();

    if (m_socket.bytesToWrite() < bufferLimit) {
        m_socket.write(readAvailable(m_channel.get()));
        m_socket.flush();
        if (ssh_channel_is_eof(m_channel.get()))
            m_socket.disconnectFromServer();
    }
}

void TunnelCarrier::open()
{
    const int result = ssh_channel_open_forward(m_channel.get(), m_host.hostName.toUtf8().constData(),
                                                m_host.port, "127.0.0.1", 0);
    m_isOpening = result == SSH_AGAIN;
    if (m_isOpening)
        return;

    int ends[2] = {};
    if (result != SSH_OK) {
        emit failed(refusal());
    } else if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0, ends) != 0) {
        emit failed(noRoute(m_host, qt_error_string()));
    } else {
        m_socket.setSocketDescriptor(ends[0]);
        emit connected(ends[1]);
    }
}

Error TunnelCarrier::refusal() const
{
    const QString words = QString::fromUtf8(ssh_get_error(ssh_channel_get_session(m_channel.get())));
    Error error = noRoute(m_host, {});
    if (words.contains(u"error (1)")) { // SSH_OPEN_ADMINISTRATIVELY_PROHIBITED
        error.message =
            Tr::tr("%1 does not allow connections onward to %2.").arg(m_throughName, m_host.alias);
        error.advice = Tr::tr("Its administrator has turned forwarding off.");
    } else if (words.contains(u"refused")) {
        error = connectionRefused(m_host);
    } else if (words.contains(u"not known") || words.contains(u"name resolution")) {
        error = nameNotFound(m_host);
    }
    error.detail = Tr::tr("Through %1: %2").arg(m_throughName, words);
    return error;
}

} // namespace gresdeck::ssh
