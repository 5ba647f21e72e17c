#include "ssh/libssh/socket.h"

#include "base/async.h"
#include "platform/process.h"
#include "platform/system.h"
#include "ssh/client/failures.h"
#include "transport/channel.h"

#include <QNetworkProxy>

namespace gresdeck::ssh {
namespace {

constexpr qint64 bufferLimit = 1 << 20;

} // namespace

TcpSocket::TcpSocket(const Host &host)
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    // Qt looks the name up and connects without blocking. It must let go before it reads the greeting.
    connect(&m_socket, &QTcpSocket::connected, this, [this] {
        m_socket.setSocketOption(QTcpSocket::LowDelayOption, 1);
        auto socket = platform::Socket::duplicateOf(m_socket.socketDescriptor());
        m_socket.abort();
        emit connected(socket.release());
    });
    connect(&m_socket, &QTcpSocket::errorOccurred, this,
            [this, host] { emit failed(socketFailed(host, m_socket)); });
    later(this, [this, host] { m_socket.connectToHost(host.hostName, host.port); });
}

TunnelSocket::TunnelSocket(ssh_session through, QString throughName, Host host)
    : m_throughName(std::move(throughName)), m_host(std::move(host)), m_channel(ssh_channel_new(through))
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.setReadBufferSize(bufferLimit);
    connect(&m_socket, &QTcpSocket::readyRead, this, &SessionSocket::needsAttention);
    connect(&m_socket, &QTcpSocket::bytesWritten, this, &SessionSocket::needsAttention);
}

void TunnelSocket::advance()
{
    if (m_isOpening)
        open();
    if (m_socket.state() != QTcpSocket::ConnectedState)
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
            m_socket.disconnectFromHost();
    }
}

void TunnelSocket::open()
{
    const int result = ssh_channel_open_forward(m_channel.get(), m_host.hostName.toUtf8().constData(),
                                                m_host.port, "127.0.0.1", 0);
    m_isOpening = result == SSH_AGAIN;
    if (m_isOpening)
        return;

    if (result != SSH_OK) {
        emit failed(
            tunnelRefused(m_host, m_throughName, lastError(ssh_channel_get_session(m_channel.get()))));
    } else if (auto ends = platform::Socket::openPair()) {
        ends->second.setNonBlocking();
        m_socket.setSocketDescriptor(ends->first.release());
        emit connected(ends->second.release());
    } else {
        emit failed(noRoute(m_host, qt_error_string()));
    }
}

CommandSocket::CommandSocket(const Host &host) : m_host(host), m_askpass(host.alias, {})
{
    connect(&m_askpass, &Askpass::asked, this, &SessionSocket::asked);
    later(this, [this] { start(); });
}

CommandSocket::~CommandSocket()
{
    platform::endHelper(m_process);
}

void CommandSocket::start()
{
    auto ends = platform::Socket::openPair();
    if (!ends)
        return emit failed(noRoute(m_host, qt_error_string()));
    connect(&m_process, &QProcess::readyReadStandardError, this,
            [this] { keepTail(m_errors, m_process.readAllStandardError()); });
    m_process.setProcessEnvironment(m_askpass.environment());
    platform::makeHelper(m_process, ends->first);
    m_process.start(platform::userShell(), {"-c", "exec " + m_host.proxyCommand});
    ends->second.setNonBlocking();
    emit connected(ends->second.release());
}

void CommandSocket::answer(const std::optional<QString> &text)
{
    if (text)
        return m_askpass.answer(*text);
    platform::endHelper(m_process);
    emit failed(loginUnanswered(m_host));
}

Error CommandSocket::explain(const Error &)
{
    // Its last words may come a moment after its output has closed.
    m_process.waitForFinished(200);
    return proxyFailed(m_host, m_process.error() == QProcess::FailedToStart ? m_process.errorString()
                                                                            : QString::fromUtf8(m_errors));
}

} // namespace gresdeck::ssh
