#include "ssh/agent_filter.h"

#include "platform/system.h"

#include <QDataStream>
#include <QHash>
#include <QLocalSocket>
#include <QtEndian>

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace gresdeck::ssh {
namespace {

// From the agent protocol.
constexpr char agentFailure = 5;
constexpr char identitiesAnswer = 12;
constexpr char signRequest = 13;

constexpr int listingLimitMs = 5'000;
constexpr int signingLimitMs = 60'000; // The agent may ask the user first.

QByteArray framed(const QByteArray &bytes)
{
    const quint32 size = qToBigEndian(quint32(bytes.size()));
    return QByteArray(reinterpret_cast<const char *>(&size), sizeof size) + bytes;
}

/// Empty if none comes.
QByteArray readMessage(QLocalSocket &socket, int limitMs)
{
    const auto isWhole = [&socket] {
        return socket.bytesAvailable() >= 4
               && socket.bytesAvailable() - 4 >= qFromBigEndian<quint32>(socket.peek(4).constData());
    };
    while (!isWhole()) {
        if (!socket.waitForReadyRead(limitMs))
            return {};
    }
    return socket.readAll().sliced(4);
}

void writeMessage(QLocalSocket &socket, const QByteArray &message)
{
    if (socket.state() != QLocalSocket::ConnectedState)
        return;
    socket.write(framed(message));
    socket.waitForBytesWritten(listingLimitMs);
}

class Relay
{
public:
    explicit Relay(AgentFilter::Wishes wishes) : m_wishes(std::move(wishes)) {}

    void serve(int descriptor, const QString &agentSocket)
    {
        QLocalSocket client;
        client.setSocketDescriptor(descriptor);
        QLocalSocket agent;
        agent.connectToServer(agentSocket);
        for (QByteArray request; !(request = readMessage(client, -1)).isEmpty();) {
            const bool isSigning = request.front() == signRequest;
            writeMessage(agent, isSigning ? withKeyForCertificate(request) : request);
            QByteArray answer = readMessage(agent, isSigning ? signingLimitMs : listingLimitMs);
            if (answer.isEmpty()) {
                agent.abort();
                answer = QByteArray(1, agentFailure);
            }
            writeMessage(client, answer.front() == identitiesAnswer ? rearranged(answer) : answer);
        }
    }

private:
    QByteArray rearranged(const QByteArray &answer)
    {
        QByteArrayList held;
        QDataStream stream(answer.mid(5));
        for (QByteArray blob, comment; (stream >> blob >> comment).status() == QDataStream::Ok;)
            held << blob;

        QByteArrayList offered;
        const auto offer = [&offered](const QByteArray &blob) {
            // libssh would take a kind of key that it does not know for the end of the list.
            if (!offered.contains(blob) && keyFromBlob(blob))
                offered << blob;
        };
        for (const Certificate &certificate : std::as_const(m_wishes.certificates)) {
            for (const QByteArray &blob : std::as_const(held)) {
                if (blob == certificate.blob || certificate.certifies(blob)) {
                    m_keyOf.insert(certificate.blob, blob);
                    offer(certificate.blob);
                }
            }
        }
        for (const QByteArray &blob : m_wishes.onlyThose ? m_wishes.keys : m_wishes.keys + held) {
            if (held.contains(blob))
                offer(blob);
        }

        QByteArray result;
        QDataStream out(&result, QIODevice::WriteOnly);
        out << quint8(identitiesAnswer) << quint32(offered.size());
        for (const QByteArray &blob : std::as_const(offered))
            out << blob << QByteArray("key");
        return result;
    }

    QByteArray withKeyForCertificate(const QByteArray &request) const
    {
        QDataStream stream(request.sliced(1));
        QByteArray blob;
        stream >> blob;
        return signRequest + framed(m_keyOf.value(blob, blob)) + stream.device()->readAll();
    }

    AgentFilter::Wishes m_wishes;
    QHash<QByteArray, QByteArray> m_keyOf;
};

} // namespace

AgentFilter::AgentFilter(ssh_session session, const QString &agentSocket, const Wishes &wishes)
{
    const auto pair = platform::openSocketPair();
    if (!pair)
        return;
    const platform::Ends ends = *pair;
    m_descriptor = fcntl(ends[0], F_DUPFD_CLOEXEC, 0);
    ssh_set_agent_socket(session, ends[0]);
    m_thread = std::thread(
        [descriptor = ends[1], agentSocket, wishes] { Relay(wishes).serve(descriptor, agentSocket); });
}

AgentFilter::~AgentFilter()
{
    if (!m_thread.joinable())
        return;
    shutdown(m_descriptor, SHUT_RDWR);
    m_thread.join();
    close(m_descriptor);
}

} // namespace gresdeck::ssh
