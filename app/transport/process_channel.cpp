#include "transport/process_channel.h"

#include "base/async.h"
#include "base/tr.h"
#include "platform/system.h"

#include <QPointer>
#include <QSet>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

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

QString userShell()
{
    return qEnvironmentVariableIsEmpty("SHELL") ? QString("/bin/sh") : qEnvironmentVariable("SHELL");
}

void becomeHelper()
{
    setsid();
    platform::endWithParent();
}

void endHelper(QProcess &process)
{
    if (process.state() == QProcess::NotRunning)
        return;
    process.disconnect();
    if (const auto id = pid_t(process.processId()); id > 0)
        kill(-id, SIGTERM);
    process.kill();
    process.waitForFinished();
}

void ProcessChannel::Stream::close()
{
    if (!isOpen())
        return;
    const int old = descriptor();
    notifier.setSocket(-1);
    ::close(old);
}

ProcessChannel::ProcessChannel(std::unique_ptr<QProcess> process, Role role, std::optional<PtySize> pty)
    : m_process(std::move(process)), m_role(role), m_hasPty(pty.has_value())
{
    const auto failToStart = [this](const QString &why) {
        const QString message = Tr::tr("%1 cannot be started: %2.").arg(m_process->program(), why);
        later(this, [this, message] { finish(failure(ErrorKind::Refused, message)); });
    };
    const auto theirs = openStreams(pty);
    if (!theirs) {
        failToStart(qt_error_string());
        return;
    }

    connect(&m_input.notifier, &QSocketNotifier::activated, this, &ProcessChannel::send);
    for (Stream *stream : {&m_output, &m_errors})
        connect(&stream->notifier, &QSocketNotifier::activated, this, [this, stream] { receive(*stream); });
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

    m_process->setInputChannelMode(QProcess::ForwardedInputChannel);
    m_process->setProcessChannelMode(QProcess::ForwardedChannels);
    m_process->setChildProcessModifier([ends = *theirs, role, hasPty = m_hasPty] {
        role == Role::Helper ? becomeHelper() : void(setsid());
        for (int stream = 0; stream < 3; ++stream)
            dup2(ends[stream], stream);
        if (hasPty)
            ioctl(STDIN_FILENO, TIOCSCTTY, 0);
    });
    m_process->start();
    for (const int end : QSet<int>(theirs->begin(), theirs->end()))
        close(end);
    ProcessChannel::setPaused(false);
}

ProcessChannel::~ProcessChannel()
{
    if (m_role == Role::Helper)
        endHelper(*m_process);
    else if (m_process->state() != QProcess::NotRunning)
        leaveRunning(m_process.release());
}

/// Returns the program's ends.
std::optional<std::array<int, 3>> ProcessChannel::openStreams(std::optional<PtySize> pty)
{
    std::array<int, 3> theirs{-1, -1, -1};
    const auto adopt = [](Stream &stream, int descriptor) {
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
        stream.notifier.setSocket(descriptor);
    };
    const auto openPipe = [&](Stream &stream, int number) {
        // Input goes through a socket, which can be written to without the risk of SIGPIPE.
        if (const auto ends = number == 0 ? platform::openSocketPair() : platform::openPipe()) {
            adopt(stream, ends->front());
            theirs[number] = ends->back();
        }
    };

    if (!pty) {
        openPipe(m_input, 0);
        openPipe(m_output, 1);
    } else if (const int master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC); master >= 0) {
        adopt(m_output, master);
        adopt(m_input, fcntl(master, F_DUPFD_CLOEXEC, 0));
        ProcessChannel::resize(*pty);
        unlockpt(master);
        theirs.fill(open(ptsname(master), O_RDWR | O_NOCTTY | O_CLOEXEC));
    }
    if (!pty || m_role == Role::Helper)
        openPipe(m_errors, 2);
    if (std::ranges::min(theirs) >= 0)
        return theirs;
    for (const int end : QSet<int>(theirs.begin(), theirs.end()) - QSet{-1})
        close(end);
    return {};
}

void ProcessChannel::write(const QByteArray &bytes)
{
    if (m_input.isOpen()) {
        m_unsent += bytes;
        m_input.notifier.setEnabled(true);
    }
}

void ProcessChannel::closeInput()
{
    m_inputEnds = true;
    ProcessChannel::write({});
}

void ProcessChannel::resize(PtySize size)
{
    const winsize window{.ws_row = ushort(size.rows), .ws_col = ushort(size.columns)};
    if (m_hasPty && m_output.isOpen())
        ioctl(m_output.descriptor(), TIOCSWINSZ, &window);
}

void ProcessChannel::setPaused(bool paused)
{
    m_output.notifier.setEnabled(!paused);
    m_errors.notifier.setEnabled(!paused);
}

void ProcessChannel::send()
{
    const auto count =
        m_hasPty ? ::write(m_input.descriptor(), m_unsent.constData(), m_unsent.size())
                 : ::send(m_input.descriptor(), m_unsent.constData(), m_unsent.size(), MSG_NOSIGNAL);
    if (count < 0 && (errno == EAGAIN || errno == EINTR))
        return;
    m_unsent.remove(0, count < 0 ? m_unsent.size() : count);
    m_input.notifier.setEnabled(!m_unsent.isEmpty());
    if (count < 0 || (m_unsent.isEmpty() && m_inputEnds))
        m_input.close();
    if (count > 0 && !m_isFinished)
        emit written(count);
}

void ProcessChannel::receive(Stream &stream)
{
    QByteArray bytes(64 << 10, Qt::Uninitialized);
    const auto count = read(stream.descriptor(), bytes.data(), bytes.size());
    if (count < 0 && (errno == EAGAIN || errno == EINTR))
        return;
    const QPointer alive(this);
    if (count <= 0) {
        stream.close();
    } else if (&stream == &m_output) {
        emit output(bytes.first(count));
    } else {
        takeErrors(bytes.first(count));
    }
    if (alive)
        finishIfDrained();
}

void ProcessChannel::finishIfDrained()
{
    // What a shell has left running in the background may hold its terminal open for ever.
    pollfd unread{.fd = m_output.descriptor(), .events = POLLIN};
    if (m_hasExited && m_hasPty && poll(&unread, 1, 0) == 0)
        m_output.close();
    if (!m_hasExited || m_output.isOpen() || m_errors.isOpen())
        return;
    if (m_process->exitStatus() == QProcess::NormalExit)
        return finish(interpret(m_process->exitCode()));
    finish(failure(ErrorKind::Unreachable,
                   Tr::tr("The command was ended by the signal %1.").arg(m_process->exitCode())));
}

void ProcessChannel::finish(const Result<int> &status)
{
    m_output.close();
    m_errors.close();
    if (!std::exchange(m_isFinished, true))
        emit finished(status);
}

} // namespace gresdeck
