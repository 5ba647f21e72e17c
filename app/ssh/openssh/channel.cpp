#include "ssh/openssh/channel.h"

#include "base/tr.h"
#include "ssh/client/failures.h"
#include "ssh/config/config_file.h"
#include "transport/process_channel.h"

#include <QFile>

namespace gresdeck::ssh {
namespace {

constexpr int sshFailed = 255;

std::unique_ptr<QProcess> makeClient(const Master &master, const QStringList &arguments)
{
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert("TERM", "xterm-256color");
    environment.insert("LANG", QString::fromLatin1(terminalLanguage()));
    auto process = std::make_unique<QProcess>();
    process->setProgram(master.program);
    process->setArguments(arguments);
    process->setProcessEnvironment(environment);
    return process;
}

class ExecChannel : public ProcessChannel
{
public:
    ExecChannel(const Master &master, const QStringList &arguments, std::optional<PtySize> pty,
                QString logFile)
        : ProcessChannel(makeClient(master, arguments), Role::Helper, pty), m_host(master.host),
          m_logFile(std::move(logFile)), m_hasPty(pty.has_value())
    {
    }

    ~ExecChannel() override { QFile::remove(m_logFile); }

private:
    // On a terminal, the command's errors are part of its output, and these are only ssh's farewell.
    void takeErrors(const QByteArray &bytes) override
    {
        if (!m_hasPty)
            emit errorOutput(bytes);
    }

    Result<int> interpret(int exitStatus) override
    {
        const QString log =
            exitStatus == sshFailed ? readLines(m_logFile).value_or(QStringList()).join(u'\n') : QString();
        if (exitStatus != sshFailed || log.contains(u"Received exit status"))
            return exitStatus;
        if (log.contains(u"Session open refused"))
            return failure(noFreeSession(m_host));
        return failure(connectionLost(m_host, Tr::tr("The command ended without an exit status.")));
    }

    Host m_host;
    QString m_logFile;
    bool m_hasPty;
};

class TunnelChannel : public ProcessChannel
{
public:
    TunnelChannel(const Master &master, const QStringList &arguments, std::function<Error()> refusal)
        : ProcessChannel(makeClient(master, arguments), Role::Helper, {}), m_refusal(std::move(refusal))
    {
        // ssh's note that the tunnel is open may be overtaken by what comes through it.
        connect(this, &Channel::output, this, &TunnelChannel::noteConnected);
    }

private:
    void takeErrors(const QByteArray &bytes) override
    {
        keepTail(m_log, bytes);
        if (m_log.contains("master session id"))
            noteConnected();
    }

    void noteConnected()
    {
        if (!std::exchange(m_isConnected, true))
            emit connected();
    }

    Result<int> interpret(int) override { return m_isConnected ? Result<int>(0) : failure(m_refusal()); }

    std::function<Error()> m_refusal;
    QByteArray m_log;
    bool m_isConnected = false;
};

} // namespace

QStringList Master::clientArguments(const QStringList &options) const
{
    return QStringList{"-F",
                       QProcess::nullDevice(),
                       "-S",
                       withoutTokens(socket),
                       "-oProxyCommand=false",
                       "-oBatchMode=yes"}
           + options + QStringList{"master"};
}

std::unique_ptr<Channel> execThrough(const Master &master, const ChannelSpec &spec, const QString &logFile)
{
    QStringList arguments = master.clientArguments({spec.pty ? QString("-ttoSendEnv=LANG") : QString("-T"),
                                                    "-enone", "-oLogLevel=DEBUG2", "-E", logFile});
    if (!spec.line.isEmpty())
        arguments << QString::fromUtf8(spec.line);
    return std::make_unique<ExecChannel>(master, arguments, spec.pty, logFile);
}

std::unique_ptr<Channel> tunnelThrough(const Master &master, const Host &target,
                                       std::function<Error()> refusal)
{
    const QString where = QString("[%1]:%2").arg(target.hostName, QString::number(target.port));
    return std::make_unique<TunnelChannel>(master, master.clientArguments({"-v", "-W", where}),
                                           std::move(refusal));
}

} // namespace gresdeck::ssh
