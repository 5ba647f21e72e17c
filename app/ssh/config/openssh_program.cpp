#include "ssh/config/openssh_program.h"

#include "base/tr.h"
#include "platform/process.h"
#include "ssh/config/config.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace gresdeck::ssh {
namespace {

/// What it prints on both streams.
Result<std::pair<QString, QString>> query(const QStringList &arguments)
{
    return findOpenSsh().and_then(
        [&arguments](const QString &program) -> Result<std::pair<QString, QString>> {
            QProcess ssh;
            ssh.setStandardInputFile(QProcess::nullDevice());
            platform::makeHelper(ssh);
            ssh.start(program, arguments);
            const bool worked =
                ssh.waitForFinished() && ssh.exitStatus() == QProcess::NormalExit && ssh.exitCode() == 0;
            platform::endHelper(ssh);
            const QString errors = QString::fromUtf8(ssh.readAllStandardError()).trimmed();
            if (!worked)
                return failure({.kind = ErrorKind::Input,
                                .message = Tr::tr("ssh cannot read its configuration."),
                                .detail = errors});
            return std::pair(QString::fromUtf8(ssh.readAllStandardOutput()), errors);
        });
}

QString captured(const QString &text, const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(text).captured(1);
}

} // namespace

Result<QString> findOpenSsh()
{
    if (QString path = QStandardPaths::findExecutable("ssh"); !path.isEmpty())
        return path;
    return failure(ErrorKind::Input, Tr::tr("There is no ssh program on this computer's PATH."),
                   Tr::tr("Install OpenSSH's client, or use the built-in one."));
}

Result<Host> resolveWithOpenSsh(const Destination &destination, Host ours)
{
    QStringList arguments{"-G"};
    if (!destination.configFile.isEmpty())
        arguments << "-F" << destination.configFile;
    if (!destination.user.isEmpty())
        arguments << "-l" << destination.user;
    if (destination.port > 0)
        arguments << "-p" << QString::number(destination.port);
    for (const QString &option : destination.options)
        arguments << "-o" << option;

    return query(arguments << "--" << destination.alias).and_then([&](const auto &printed) {
        const auto value = [&printed](const QString &keyword) {
            return captured(printed.first, u'^' + keyword + " (.*)$");
        };
        // Our resolver expands the tokens that ssh leaves in.
        Destination settled{.user = value("user"),
                            .alias = destination.alias,
                            .port = value("port").toInt(),
                            .configFile = "none",
                            .options = {"HostName=" + configWord(withoutTokens(value("hostname")))}};
        for (const QString &keyword : QStringList{"proxyjump", "proxycommand"}) {
            if (!value(keyword).isEmpty())
                settled.options << keyword + u' ' + value(keyword);
        }
        QStringList ignored;
        return resolve(settled, Commands::Skip, ignored).map([&](const Host &theirs) {
            ours.hostName = theirs.hostName;
            ours.user = theirs.user;
            ours.port = theirs.port;
            ours.proxyJump = theirs.proxyJump;
            ours.proxyCommand = theirs.proxyCommand;
            ours.controlPath = value("controlpath");
            return ours;
        });
    });
}

QVersionNumber openSshVersion()
{
    static const QVersionNumber version = QVersionNumber::fromString(
        captured(query({"-V"}).value_or(std::pair<QString, QString>()).second, R"(OpenSSH\D*(\d+\.\d+))"));
    return version;
}

bool openSshMarksServerPrompts()
{
    return openSshVersion() >= QVersionNumber(8, 5);
}

} // namespace gresdeck::ssh
