#include "transport/run.h"

#include "base/async.h"
#include "base/tr.h"

#include <QTimer>

namespace gresdeck {
namespace {

// The listing of 100,000 jobs is about 35 MiB.
constexpr qsizetype outputLimit = 256 << 20;
constexpr qsizetype errorLimit = 16 << 20;

// Less is not worth a trip to the pool.
constexpr qsizetype leastPiece = 128 << 10;

// With this much waiting for the pool, the command is held back.
constexpr qsizetype backlogLimit = 2 << 20;

class Collector : public QObject
{
public:
    Collector(Transport &transport, const Command &command, TakeOutput take, QObject *context,
              Handler<Reply> handler)
        : QObject(context), m_command(command), m_take(std::move(take)), m_handler(std::move(handler)),
          m_channel(transport.start(command))
    {
        connect(m_channel.get(), &Channel::output, this, [this](const QByteArray &bytes) {
            if (m_taken + m_reply.output.size() + bytes.size() > outputLimit)
                return refuse(Tr::tr("The cluster's answer is larger than %1 MiB.").arg(outputLimit >> 20));
            m_reply.output += bytes;
            proceed();
        });
        connect(m_channel.get(), &Channel::errorOutput, this, [this](const QByteArray &bytes) {
            if (m_reply.errors.size() + bytes.size() > errorLimit)
                return refuse(
                    Tr::tr("The cluster's error output is larger than %1 MiB.").arg(errorLimit >> 20));
            m_reply.errors += bytes;
        });
        connect(m_channel.get(), &Channel::finished, this, &Collector::finish);
        if (!command.input.isEmpty())
            m_channel->write(command.input);
        m_channel->closeInput();
        m_deadline.setSingleShot(true);
        m_deadline.callOnTimeout(this, [this] {
            finish(failure(ErrorKind::Unreachable,
                           Tr::tr("The cluster did not answer within %n second(s).", nullptr,
                                  int(m_command.timeout.count())),
                           Tr::tr("It may be busy, or the network may be down. Try again.")));
        });
        m_deadline.start(command.timeout);
    }

private:
    void refuse(const QString &message)
    {
        finish(failure({.kind = ErrorKind::UnexpectedOutput,
                        .message = message,
                        .advice = Tr::tr("Gresdeck has stopped reading it."),
                        .detail = QString::fromUtf8(m_reply.errors.left(2000))}));
    }

    void finish(Result<int> status)
    {
        if (!m_channel)
            return;
        m_channel.reset();
        m_status = std::move(status);
        proceed();
    }

    void proceed()
    {
        if (m_channel && m_take)
            m_channel->setPaused(m_isTaking && m_reply.output.size() > backlogLimit);
        if (m_isTaking)
            return;
        if (m_status)
            return deliver(*m_status);
        if (!m_take || m_reply.output.size() < leastPiece)
            return;
        m_isTaking = true;
        m_taken += m_reply.output.size();
        compute(
            [take = m_take, piece = std::exchange(m_reply.output, {})] {
                take(piece);
                return true;
            },
            this,
            [this](bool) {
                m_isTaking = false;
                proceed();
            });
    }

    void deliver(Result<int> status)
    {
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
    TakeOutput m_take;
    Handler<Reply> m_handler;
    std::unique_ptr<Channel> m_channel;
    QTimer m_deadline;
    Reply m_reply;
    qsizetype m_taken = 0;
    bool m_isTaking = false;
    std::optional<Result<int>> m_status;
};

} // namespace

void run(Transport &transport, Command command, QObject *context, Handler<Reply> handler)
{
    run(transport, std::move(command), {}, context, std::move(handler));
}

void run(Transport &transport, Command command, TakeOutput take, QObject *context, Handler<Reply> handler)
{
    command.isBrief = true;
    new Collector(transport, command, std::move(take), context, std::move(handler));
}

} // namespace gresdeck
