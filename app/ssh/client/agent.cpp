#include "ssh/client/agent.h"

#include "base/async.h"

#include <QDataStream>
#include <QtEndian>

using namespace std::chrono_literals;

namespace gresdeck::ssh {
namespace {

constexpr auto listingLimit = 5s;
constexpr auto signingLimit = 60s; // The agent may ask the user first.

} // namespace

Agent::Agent(QString socketPath) : m_socketPath(std::move(socketPath))
{
    m_deadline.setSingleShot(true);
    m_deadline.callOnTimeout(this, [this] { finish({}); });
    connect(&m_socket, &QLocalSocket::readyRead, this, &Agent::receive);
    connect(&m_socket, &QLocalSocket::errorOccurred, this, [this] { finish({}); });
}

Agent::~Agent()
{
    m_socket.disconnect(this);
}

void Agent::list(const std::function<void(const QByteArrayList &)> &handler)
{
    send(QByteArray(1, RequestIdentities), listingLimit, [handler](const QByteArray &answer) {
        QByteArrayList keys;
        // The kind of message and the number of keys come first.
        QDataStream stream(answer.startsWith(IdentitiesAnswer) ? answer.mid(5) : QByteArray());
        for (QByteArray key, comment; (stream >> key >> comment).status() == QDataStream::Ok;)
            keys << key;
        handler(keys);
    });
}

void Agent::sign(const QByteArray &request, const std::function<void(const QByteArray &)> &handler)
{
    send(request, signingLimit, [handler](const QByteArray &answer) {
        handler(answer.startsWith(SignResponse) ? answer : QByteArray());
    });
}

QByteArray Agent::framed(const QByteArray &bytes)
{
    const quint32 size = qToBigEndian(quint32(bytes.size()));
    return QByteArray(reinterpret_cast<const char *>(&size), sizeof size) + bytes;
}

// Each request has a connection of its own, so that a late answer is never taken for the next one's.
void Agent::send(const QByteArray &request, std::chrono::seconds limit,
                 std::function<void(const QByteArray &)> handler)
{
    m_socket.abort();
    m_handler = std::move(handler);
    m_deadline.start(limit);
    m_socket.connectToServer(m_socketPath);
    if (m_socket.state() == QLocalSocket::ConnectedState)
        m_socket.write(framed(request));
    else
        finish({});
}

void Agent::receive()
{
    const qint64 arrived = m_socket.bytesAvailable() - 4;
    if (arrived >= 0 && arrived >= qFromBigEndian<quint32>(m_socket.peek(4).constData()))
        finish(m_socket.readAll().sliced(4));
}

void Agent::finish(const QByteArray &answer)
{
    m_deadline.stop();
    if (m_handler)
        later(this, [handler = std::exchange(m_handler, {}), answer] { handler(answer); });
}

} // namespace gresdeck::ssh
