#include "ssh/process.h"

#include "base/tr.h"

using namespace std::chrono_literals;

namespace gresdeck::ssh {
namespace {

constexpr qsizetype unacknowledgedLimit = 512 << 10;

} // namespace

Process::Process(QByteArray line, std::optional<PtySize> pty) : m_line(std::move(line)), m_pty(pty)
{
    ssh_callbacks_init(&m_callbacks);
    m_callbacks.userdata = this;
    m_callbacks.channel_exit_status_function = [](ssh_session, ssh_channel, int status, void *self) {
        static_cast<Process *>(self)->m_exit = status;
    };
    m_callbacks.channel_exit_signal_function = [](ssh_session, ssh_channel, const char *signal, int,
                                                  const char *, const char *, void *self) {
        static_cast<Process *>(self)->m_exit =
            failure(ErrorKind::Unreachable,
                    Tr::tr("The command was ended by the signal %1.").arg(QString::fromUtf8(signal)));
    };
}

Process::~Process()
{
    releaseChannel();
}

// libssh keeps a freed channel, and would call its callbacks, until the server has closed it too.
void Process::releaseChannel()
{
    if (m_channel)
        ssh_remove_channel_callbacks(m_channel.get(), &m_callbacks);
    m_channel.reset();
}

Process::Progress Process::advance(ssh_session session)
{
    Progress progress;
    if (m_stage == Stage::Opening)
        open(session, progress);
    if (m_isAbandoned)
        return progress;
    if (m_stage == Stage::AskingForPty || m_stage == Stage::Starting)
        request(progress);
    if (m_stage == Stage::Running)
        exchange(progress);
    return progress;
}

// sshd allows ten sessions on a connection by default. A refused one waits for another to end.
void Process::open(ssh_session session, Progress &progress)
{
    progress.wantsRetry = !m_nextTry.hasExpired();
    if (progress.wantsRetry)
        return;
    if (!m_channel) {
        m_channel.reset(ssh_channel_new(session));
        ssh_add_channel_callbacks(m_channel.get(), &m_callbacks);
    }
    const int result = ssh_channel_open_session(m_channel.get());
    if (result == SSH_OK) {
        m_stage = m_pty ? Stage::AskingForPty : Stage::Starting;
    } else if (result != SSH_AGAIN) {
        releaseChannel();
        m_nextTry.setRemainingTime(250ms);
        if (m_lastTry.isForever())
            m_lastTry.setRemainingTime(15s);
        progress.wantsRetry = !m_lastTry.hasExpired();
        if (!progress.wantsRetry) {
            progress.end =
                failure(ErrorKind::Refused, Tr::tr("The host allows no more sessions on this connection."),
                        Tr::tr("Close a terminal and try again."));
        }
    }
}

void Process::request(Progress &progress)
{
    ssh_channel channel = m_channel.get();
    int result = SSH_OK;
    if (m_stage == Stage::AskingForPty) {
        if (!std::exchange(m_hasAskedForPty, true))
            m_remoteSize = *m_pty;
        result =
            ssh_channel_request_pty_size(channel, "xterm-256color", m_remoteSize.columns, m_remoteSize.rows);
    }
    if (result == SSH_OK) {
        m_stage = Stage::Starting;
        result = m_line.isEmpty() ? ssh_channel_request_shell(channel)
                                  : ssh_channel_request_exec(channel, m_line.constData());
    }
    if (result == SSH_OK) {
        m_stage = Stage::Running;
    } else if (result != SSH_AGAIN) {
        progress.end =
            failure({.message = m_stage == Stage::Starting ? Tr::tr("The host refused to run a command.")
                                                           : Tr::tr("The host refused to open a terminal."),
                     .detail = QString::fromUtf8(ssh_get_error(ssh_channel_get_session(channel)))});
    }
}

void Process::exchange(Progress &progress)
{
    ssh_channel channel = m_channel.get();
    if (ssh_channel_is_open(channel)) {
        if (m_pty && *m_pty != m_remoteSize) {
            m_remoteSize = *m_pty;
            ssh_channel_change_pty_size(channel, m_remoteSize.columns, m_remoteSize.rows);
        }
        progress.written = writeAvailable(channel, m_input);
        if (m_input.isEmpty() && std::exchange(m_inputEnds, false))
            ssh_channel_send_eof(channel);
    }
    if (m_unacknowledged < unacknowledgedLimit) {
        progress.output = readAvailable(channel);
        progress.errors = readAvailable(channel, true);
        m_unacknowledged += progress.output.size() + progress.errors.size();
    }
    // A channel counts as closed only once it has been read to the end, or when its session has died.
    if (ssh_channel_is_closed(channel) && ssh_is_connected(ssh_channel_get_session(channel))) {
        progress.end = m_exit.value_or(failure(
            ErrorKind::Unreachable, Tr::tr("The host closed the command without saying how it ended.")));
    }
}

} // namespace gresdeck::ssh
