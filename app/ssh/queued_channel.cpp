#include "ssh/queued_channel.h"

#include "base/async.h"
#include "base/tr.h"

namespace gresdeck::ssh {

QueuedChannel::QueuedChannel(Request request)
    : m_request(std::move(request)), m_output(m_request.marker),
      m_errors(m_request.spec.pty ? QByteArray() : m_request.marker)
{
}

void QueuedChannel::launch(Connection &connection)
{
    m_connection = &connection;
    adopt(connection.open(m_request.spec));
    connect(m_inner.get(), &Channel::connected, this, [this] {
        begin();
        emit connected();
    });
    connect(m_inner.get(), &Channel::written, this, &Channel::written);
    connect(m_inner.get(), &Channel::output, this,
            [this](const QByteArray &bytes) { receive(m_output, &Channel::output, bytes); });
    connect(m_inner.get(), &Channel::errorOutput, this,
            [this](const QByteArray &bytes) { receive(m_errors, &Channel::errorOutput, bytes); });
    connect(m_inner.get(), &Channel::finished, this, &QueuedChannel::finish);
    if (!m_request.marker.isEmpty())
        allowEarlyEnd();
    else if (!m_request.spec.tunnelTo)
        begin();
}

void QueuedChannel::receive(PreambleFilter &filter, void (Channel::*signal)(const QByteArray &),
                            const QByteArray &bytes)
{
    const QByteArray passed = filter.pass(bytes);
    if (!hasBegun() && m_output.hasStarted())
        begin();
    if (!passed.isEmpty())
        emit(this->*signal)(passed);
}

void QueuedChannel::finish(Result<int> status)
{
    m_inner.reset();
    const Connection *connection = std::exchange(m_connection, nullptr);
    if (!status && status.error().cause == Cause::NoFreeSession)
        return emit refused(connection);
    if (status && !m_output.hasStarted()) {
        status = failure(
            {.message = Tr::tr("The account's login shell did not run the command."),
             .advice = Tr::tr("The account may be locked or restricted, or its password may have expired."),
             .detail = QString::fromUtf8(m_output.preamble() + m_errors.preamble()).trimmed()});
    }
    emit released();
    emit finished(status);
}

void QueuedChannel::fail(const Error &why)
{
    m_inner.reset();
    m_connection = nullptr;
    emit released();
    later(this, [this, why] { emit finished(failure(why)); });
}

} // namespace gresdeck::ssh
