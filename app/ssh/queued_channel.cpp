#include "ssh/queued_channel.h"

#include "base/async.h"
#include "base/tr.h"

namespace gresdeck::ssh {

QueuedChannel::QueuedChannel(Request request)
    : m_request(std::move(request)), m_output(m_request.marker),
      m_errors(m_request.hasPty ? QByteArray() : m_request.marker)
{
}

void QueuedChannel::write(const QByteArray &bytes)
{
    if (m_inner && m_hasBegun)
        m_inner->write(bytes);
    else
        m_input += bytes;
}

void QueuedChannel::closeInput()
{
    m_inputEnds = true;
    // With nothing to lose, the end need not wait. A profile that reads its input then goes on.
    if (m_inner && m_input.isEmpty() && (m_hasBegun || !m_request.isTunnel))
        m_inner->closeInput();
}

void QueuedChannel::resize(PtySize size)
{
    m_size = size;
    if (m_inner)
        m_inner->resize(size);
}

void QueuedChannel::setPaused(bool paused)
{
    m_isPaused = paused;
    if (m_inner)
        m_inner->setPaused(paused && m_hasBegun);
}

void QueuedChannel::launch(Connection &connection)
{
    m_connection = &connection;
    m_inner = m_request.open(connection);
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
    if (m_size)
        m_inner->resize(*m_size);
    if (!m_request.isTunnel && m_request.marker.isEmpty())
        begin();
    else if (m_inputEnds)
        closeInput();
}

void QueuedChannel::receive(PreambleFilter &filter, void (Channel::*signal)(const QByteArray &),
                            const QByteArray &bytes)
{
    const QByteArray passed = filter.pass(bytes);
    if (!m_hasBegun && m_output.hasStarted())
        begin();
    if (!passed.isEmpty())
        emit(this->*signal)(passed);
}

void QueuedChannel::begin()
{
    m_hasBegun = true;
    setPaused(m_isPaused);
    if (!m_input.isEmpty())
        m_inner->write(std::exchange(m_input, {}));
    if (m_inputEnds)
        closeInput();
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
