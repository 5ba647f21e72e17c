#include "transport/process_channel.h"

#include "base/async.h"
#include "base/tr.h"

#include <QPointer>
#include <QSet>

namespace gresdeck {
namespace {

/// Destroying a QProcess kills its program, so this one lives until the program ends, and may outlive us.
void leaveRunning(QProcess *process)
{
    static auto *const running = new QSet<QProcess *>;
    running->insert(process);
    QObject::connect(process, &QProcess::finished, process, [process] {
        running->remove(process);
        process->deleteLater();
    });
}

} // namespace

ProcessChannel::ProcessChannel(std::unique_ptr<QProcess> process, Role role, std::optional<PtySize> pty)
    : m_process(std::move(process)), m_role(role), m_hasPty(pty.has_value())
{
    const auto failToStart = [this](const QString &why) {
        const QString message = Tr::tr("%1 cannot be started: %2.").arg(m_process->program(), why);
        later(this, [this, message] { finish(failure(ErrorKind::Refused, message)); });
    };
    connect(m_process.get(), &QProcess::errorOccurred, this,
            [this, failToStart](QProcess::ProcessError error) {
                if (error == QProcess::FailedToStart)
                    failToStart(m_process->errorString());
            });
    // Queued, because the receiver of finished() may destroy the process.
    connect(
        m_process.get(), &QProcess::finished, this,
        [this] {
            m_hasExited = true;
            finishIfDrained();
        },
        Qt::QueuedConnection);

    auto streams = platform::startWithStreams(*m_process, role == Role::Helper, pty);
    if (!streams) {
        failToStart(qt_error_string());
        return;
    }
    m_streams = std::move(*streams);
    connect(m_streams.input.get(), &platform::Stream::ready, this, &ProcessChannel::send);
    for (auto *stream : {&m_streams.output, &m_streams.errors}) {
        if (*stream)
            connect(stream->get(), &platform::Stream::ready, this, [this, stream] { receive(*stream); });
    }
    ProcessChannel::setPaused(false);
}

ProcessChannel::~ProcessChannel()
{
    if (m_role == Role::Helper)
        platform::endHelper(*m_process);
    else if (m_process->state() != QProcess::NotRunning)
        leaveRunning(m_process.release());
}

void ProcessChannel::write(const QByteArray &bytes)
{
    if (m_streams.input) {
        m_unsent += bytes;
        m_streams.input->setWatched(true);
    }
}

void ProcessChannel::closeInput()
{
    m_inputEnds = true;
    ProcessChannel::write({});
}

void ProcessChannel::resize(PtySize size)
{
    if (m_hasPty && m_streams.output)
        m_streams.output->resize(size);
}

void ProcessChannel::setPaused(bool paused)
{
    for (platform::Stream *stream : {m_streams.output.get(), m_streams.errors.get()}) {
        if (stream)
            stream->setWatched(!paused);
    }
}

void ProcessChannel::send()
{
    const std::optional<qsizetype> count = m_streams.input->write(m_unsent);
    m_unsent.remove(0, count.value_or(m_unsent.size()));
    m_streams.input->setWatched(!m_unsent.isEmpty());
    if (!count || (m_unsent.isEmpty() && m_inputEnds))
        m_streams.input.reset();
    if (count > 0 && !m_isFinished)
        emit written(*count);
}

void ProcessChannel::receive(std::unique_ptr<platform::Stream> &stream)
{
    const std::optional<QByteArray> bytes = stream->read();
    const QPointer alive(this);
    if (!bytes)
        stream.reset();
    else if (!bytes->isEmpty())
        stream == m_streams.output ? emit output(*bytes) : takeErrors(*bytes);
    if (alive)
        finishIfDrained();
}

void ProcessChannel::finishIfDrained()
{
    // What a shell has left running in the background may hold its terminal open for ever.
    if (m_hasExited && m_hasPty && m_streams.output && !m_streams.output->canRead())
        m_streams.output.reset();
    if (!m_hasExited || m_streams.output || m_streams.errors)
        return;
    if (m_process->exitStatus() == QProcess::NormalExit)
        return finish(interpret(m_process->exitCode()));
    finish(failure(ErrorKind::Unreachable,
                   Tr::tr("The command was ended by the signal %1.").arg(m_process->exitCode())));
}

void ProcessChannel::finish(const Result<int> &status)
{
    m_streams.output.reset();
    m_streams.errors.reset();
    if (!std::exchange(m_isFinished, true))
        emit finished(status);
}

} // namespace gresdeck
