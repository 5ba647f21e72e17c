#include "transport/run.h"

#include "base/tr.h"

#include <QTimer>

namespace gresdeck {
namespace {

// Ten times the listing of 100,000 jobs.
constexpr qsizetype replyLimit = 256 << 20;

class Collector : public QObject
{
public:
    Collector(Transport &transport, const Command &command, QObject *context, Handler<Reply> handler)
        : QObject(context), m_command(command), m_handler(std::move(handler)),
          m_channel(transport.start(command))
    {
        connect(m_channel.get(), &Channel::output, this,
                [this](const QByteArray &bytes) { append(m_reply.output, bytes); });
        connect(m_channel.get(), &Channel::errorOutput, this,
                [this](const QByteArray &bytes) { append(m_reply.errors, bytes); });
        connect(m_channel.get(), &Channel::finished, this, &Collector::finish);
        if (!command.input.isEmpty())
            m_channel->write(command.input);
        m_channel->closeInput();
        QTimer::singleShot(command.timeout, this, [this] {
            finish(failure(ErrorKind::Unreachable,
                           Tr::tr("The cluster did not answer within %n second(s).", nullptr,
                                  int(m_command.timeout.count())),
                           Tr::tr("It may be busy, or the network may be down. Try again.")));
        });
    }

private:
    void append(QByteArray &buffer, const QByteArray &bytes)
    {
        buffer += bytes;
        if (buffer.size() > replyLimit) {
            finish(failure(ErrorKind::UnexpectedOutput,
                           Tr::tr("The cluster's answer is larger than %1 MiB.").arg(replyLimit >> 20)));
        }
    }

    void finish(Result<int> status)
    {
        if (!m_channel)
            return;
        m_channel.reset();
        deleteLater();
        // The handler may destroy its context, and with that this object.
        const Handler<Reply> handler = std::move(m_handler);
        if (!status) {
            status.error().command = m_command.text();
            return handler(failure(status.error()));
        }
        m_reply.status = *status;
        handler(std::move(m_reply));
    }

    Command m_command;
    Handler<Reply> m_handler;
    std::unique_ptr<Channel> m_channel;
    Reply m_reply;
};

} // namespace

void run(Transport &transport, Command command, QObject *context, Handler<Reply> handler)
{
    command.isBrief = true;
    new Collector(transport, command, context, std::move(handler));
}

} // namespace gresdeck
