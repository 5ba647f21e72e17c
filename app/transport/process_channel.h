#pragma once

#include "transport/channel.h"

#include <QProcess>
#include <QSocketNotifier>

#include <array>
#include <optional>

namespace gresdeck {

/// The shell of this machine's user.
QString userShell();

/// Puts the calling process, a child between fork and exec, out of reach of our terminal, and has it end
/// when we do, even if we are killed.
void becomeHelper();

/// Ends a helper, and whatever it has started.
void endHelper(QProcess &process);

/// A program on this machine, behind pipes or a terminal. QProcess's own pipes cannot hold a program back,
/// and it has no terminals.
class ProcessChannel : public Channel
{
    Q_OBJECT

public:
    enum class Role {
        Work,   ///< Never killed. Like a command under sshd, it only sees its streams close.
        Helper, ///< Ends with the channel. Its error output stays apart even on a terminal.
    };

    /// Starts a process that has been given its program and arguments.
    ProcessChannel(std::unique_ptr<QProcess> process, Role role, std::optional<PtySize> pty);
    ~ProcessChannel() override;

    void write(const QByteArray &bytes) override;
    void closeInput() override;
    void resize(PtySize size) override;
    void setPaused(bool paused) override;

protected:
    virtual void takeErrors(const QByteArray &bytes) { emit errorOutput(bytes); }
    virtual Result<int> interpret(int exitStatus) { return exitStatus; }

private:
    /// Our end of one of the program's three streams.
    struct Stream {
        QSocketNotifier notifier;

        ~Stream() { close(); }
        int descriptor() const { return int(notifier.socket()); }
        bool isOpen() const { return notifier.isValid(); }
        void close();
    };

    std::optional<std::array<int, 3>> openStreams(std::optional<PtySize> pty);
    void send();
    void receive(Stream &stream);
    void finishIfDrained();
    void finish(const Result<int> &status);

    std::unique_ptr<QProcess> m_process;
    Role m_role;
    bool m_hasPty;
    Stream m_input{QSocketNotifier(QSocketNotifier::Write)};
    Stream m_output{QSocketNotifier(QSocketNotifier::Read)};
    Stream m_errors{QSocketNotifier(QSocketNotifier::Read)};
    QByteArray m_unsent;
    bool m_inputEnds = false;
    bool m_hasExited = false;
    bool m_isFinished = false;
};

} // namespace gresdeck
