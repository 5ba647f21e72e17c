#include "ssh/local_dialer.h"

#include "base/async.h"
#include "platform/system.h"
#include "ssh/client/failures.h"
#include "ssh/libssh/dialer.h"
#include "transport/process_channel.h"

#include <QDir>
#include <QNetworkProxy>
#include <QPointer>
#include <QTcpSocket>

namespace gresdeck::ssh {
namespace {

class SocketChannel : public Channel
{
public:
    explicit SocketChannel(const Host &host)
    {
        m_socket.setProxy(QNetworkProxy::NoProxy);
        m_socket.setReadBufferSize(256 << 10);
        // Queued, because a receiver may destroy the socket.
        connect(&m_socket, &QTcpSocket::connected, this, &Channel::connected, Qt::QueuedConnection);
        connect(&m_socket, &QTcpSocket::bytesWritten, this, &Channel::written, Qt::QueuedConnection);
        connect(&m_socket, &QTcpSocket::readyRead, this, &SocketChannel::deliver, Qt::QueuedConnection);
        connect(&m_socket, &QTcpSocket::disconnected, this, [this] { end(0); });
        connect(&m_socket, &QTcpSocket::errorOccurred, this, [this, host] {
            if (m_socket.error() != QTcpSocket::RemoteHostClosedError)
                end(failure(socketFailed(host, m_socket)));
        });
        m_socket.connectToHost(host.hostName, host.port);
    }

    ~SocketChannel() override { m_socket.disconnect(this); }

    void write(const QByteArray &bytes) override { m_socket.write(bytes); }

    // A QTcpSocket cannot be closed in one direction.
    void closeInput() override { m_socket.disconnectFromHost(); }
    void resize(PtySize) override {}

    void setPaused(bool paused) override
    {
        if (std::exchange(m_isPaused, paused) && !paused)
            later(this, [this] { deliver(); });
    }

private:
    void end(const Result<int> &status)
    {
        m_socket.disconnect(this);
        later(this, [this, status] {
            const QPointer alive(this);
            m_isPaused = false;
            deliver();
            if (alive)
                emit finished(status);
        });
    }

    void deliver()
    {
        if (!m_isPaused && m_socket.bytesAvailable() > 0)
            emit output(m_socket.readAll());
    }

    QTcpSocket m_socket;
    bool m_isPaused = false;
};

/// If we were started inside a job, srun would take that job's variables for options.
QProcessEnvironment outsideAnyJob()
{
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys()) {
        if (name.startsWith(u"SLURM_") && !name.startsWith(u"SLURM_CONF") && name != u"SLURM_JWT")
            environment.remove(name);
    }
    return environment;
}

class LocalConnection : public Connection
{
public:
    LocalConnection()
    {
        later(this, [this] { emit ready(); });
    }

    std::unique_ptr<Channel> open(const ChannelSpec &spec) override
    {
        const auto &[line, pty, tunnelTo] = spec;
        if (tunnelTo)
            return std::make_unique<SocketChannel>(*tunnelTo);
        QProcessEnvironment environment = outsideAnyJob();
        environment.insert("SHELL", platform::userShell());
        if (pty) {
            environment.insert("TERM", "xterm-256color");
            environment.insert("LANG", QString::fromLatin1(terminalLanguage()));
        }
        auto process = std::make_unique<QProcess>();
        process->setProgram(line.isEmpty() ? platform::userShell() : QString("/bin/sh"));
        process->setArguments(line.isEmpty() ? QStringList{"-l"}
                                             : QStringList{"-c", QString::fromUtf8(line)});
        process->setProcessEnvironment(environment);
        process->setWorkingDirectory(QDir::homePath());
        return std::make_unique<ProcessChannel>(std::move(process), ProcessChannel::Role::Work, pty);
    }
};

class LocalDialer : public Dialer
{
public:
    std::unique_ptr<Connection> dial(const Host &host, Connection *) override
    {
        return m_libssh->dial(host, nullptr);
    }

    std::unique_ptr<Connection> borrow(const Host &host) override
    {
        return host.hostName.isEmpty() ? std::make_unique<LocalConnection>() : nullptr;
    }

private:
    std::unique_ptr<Dialer> m_libssh = makeLibsshDialer();
};

} // namespace

std::unique_ptr<Dialer> makeLocalDialer()
{
    return std::make_unique<LocalDialer>();
}

} // namespace gresdeck::ssh
