#pragma once

#include "platform/process.h"
#include "transport/channel.h"

namespace gresdeck {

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
    void send();
    void receive(std::unique_ptr<platform::Stream> &stream);
    void finishIfDrained();
    void finish(const Result<int> &status);

    std::unique_ptr<QProcess> m_process;
    Role m_role;
    bool m_hasPty;
    platform::ChildStreams m_streams; // Each is null once it has closed.
    QByteArray m_unsent;
    bool m_inputEnds = false;
    bool m_hasExited = false;
    bool m_isFinished = false;
};

} // namespace gresdeck
