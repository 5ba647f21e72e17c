#include "ssh/client/agent.h"

#include "base/async.h"

#include <QDataStream>
#include <QLocalSocket>
#include <QTimer>
#include <QtEndian>

using namespace std::chrono_literals;

namespace gresdeck::ssh::agent {
namespace {

constexpr auto listingLimit = 5s;
constexpr auto signingLimit = 60s; // The agent may ask the user first.

// Each request has a connection of its own, so that a late answer is never taken for the next one's.
void send(const QString &socketPath, const QByteArray &request, std::chrono::seconds limit, QObject *context,
          const AnswerHandler &handler)
{
    auto *socket = new QLocalSocket(context);
    const auto finish = [socket, context, handler](const QByteArray &answer = {}) {
        if (const bool isFirstCall = socket->disconnect(context); isFirstCall)
            later(context, [handler, answer] { handler(answer); });
        socket->deleteLater();
    };
    QObject::connect(socket, &QLocalSocket::errorOccurred, context, [finish] { finish(); });
    QObject::connect(socket, &QLocalSocket::readyRead, context, [socket, finish] {
        const qint64 arrived = socket->bytesAvailable() - 4;
        if (arrived >= 0 && arrived >= qFromBigEndian<quint32>(socket->peek(4).constData()))
            finish(socket->readAll().sliced(4));
    });
    auto *deadline = new QTimer(socket);
    deadline->callOnTimeout(context, [finish] { finish(); });
    deadline->start(limit);
    socket->connectToServer(socketPath);
    if (socket->state() == QLocalSocket::ConnectedState)
        socket->write(framed(request));
    else
        finish();
}

} // namespace

void list(const QString &socketPath, QObject *context,
          const std::function<void(const QByteArrayList &)> &handler)
{
    send(socketPath, QByteArray(1, RequestIdentities), listingLimit, context,
         [handler](const QByteArray &answer) {
             QByteArrayList keys;
             // The kind of message and the number of keys come first.
             QDataStream stream(answer.startsWith(IdentitiesAnswer) ? answer.mid(5) : QByteArray());
             for (QByteArray key, comment; (stream >> key >> comment).status() == QDataStream::Ok;)
                 keys << key;
             handler(keys);
         });
}

void sign(const QString &socketPath, const QByteArray &request, QObject *context,
          const AnswerHandler &handler)
{
    send(socketPath, request, signingLimit, context, [handler](const QByteArray &answer) {
        handler(answer.startsWith(SignResponse) ? answer : QByteArray());
    });
}

QByteArray framed(const QByteArray &bytes)
{
    const quint32 size = qToBigEndian(quint32(bytes.size()));
    return QByteArray(reinterpret_cast<const char *>(&size), sizeof size) + bytes;
}

} // namespace gresdeck::ssh::agent
