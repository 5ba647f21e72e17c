#include "ssh/client/askpass.h"

#include "platform/system.h"
#include "ssh/config/config.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gresdeck::ssh {
namespace {

QString helperPath()
{
    const QDir here(QCoreApplication::applicationDirPath());
    // Installed, beside us in a build folder, or beside a test's folder there.
    return QStandardPaths::findExecutable(
        "gresdeck-askpass", {here.filePath("../libexec/gresdeck"), here.path(), here.filePath("../bin")});
}

} // namespace

Askpass::Askpass(QString hostName, QString account)
    : m_hostName(std::move(hostName)), m_account(std::move(account)),
      m_folder(platform::folderForSockets() + "/gresdeck-XXXXXX")
{
    m_server.listen(privatePath("askpass"));
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        QLocalSocket *caller = m_server.nextPendingConnection();
        connect(caller, &QLocalSocket::disconnected, caller, &QObject::deleteLater);
        connect(caller, &QLocalSocket::readyRead, this, [this, caller] {
            // "MODE\nPROMPT\0"
            if (!caller->peek(caller->bytesAvailable()).endsWith('\0'))
                return;
            const QString mode = QString::fromUtf8(caller->readLine()).trimmed();
            const QString prompt = QString::fromUtf8(caller->readAll().chopped(1)).trimmed();
            m_caller = caller;
            m_last = interpret(mode, prompt);
            m_prompts << prompt;
            emit asked(m_last);
        });
    });
}

QProcessEnvironment Askpass::environment() const
{
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert("SSH_ASKPASS", helperPath());
    environment.insert("SSH_ASKPASS_REQUIRE", "force");
    environment.insert("GRESDECK_ASKPASS", m_server.fullServerName());
    // Before version 8.4, ssh uses the helper only if this is set.
    environment.insert("DISPLAY", environment.value("DISPLAY", ":none"));
    return environment;
}

Question Askpass::interpret(const QString &mode, const QString &prompt) const
{
    static const QRegularExpression hostKey(
        R"(\AThe authenticity of host '(\S+)(?s:.*?)(\S+) key fingerprint is:? (\S+?)\.?$)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression passphrase(R"(\AEnter passphrase for key '(.+)':\z)");
    static const QRegularExpression password(R"(\A(\S+@\S+)'s password:\z)");
    static const QRegularExpression fromServer(R"(\A\((\S+@\S+)\) ((?s:.*)))");
    using Kind = Question::Kind;

    const bool isRepeat = m_prompts.contains(prompt);
    // ssh does not say whether a server's second "Password:" follows a rejection or is a second factor.
    const auto passwordOf = [&](const QString &account, bool isFromServer) {
        const QString subject = m_account.isEmpty() ? account : m_account;
        const bool isAgain = m_last.kind == Kind::Password && m_last.subject == subject;
        return Question{.kind = Kind::Password,
                        .subject = subject,
                        .isRepeat = isAgain || isRepeat,
                        .mayBeCode = isAgain && isFromServer};
    };
    if (mode == u"none")
        return {.kind = Kind::Notice, .subject = m_hostName, .text = prompt};
    if (const auto match = hostKey.match(prompt); match.hasMatch())
        return {.kind = Kind::HostKey,
                .subject = match.captured(1),
                .text = match.captured(2) + u' ' + match.captured(3)};
    if (const auto match = fromServer.match(prompt); match.hasMatch()) {
        if (asksForPassword(match.captured(2)))
            return passwordOf(match.captured(1), true);
        return {
            .kind = Kind::Challenge, .subject = m_hostName, .text = match.captured(2), .isRepeat = isRepeat};
    }
    // A server could otherwise imitate these two, and be sent a secret from memory.
    if (const auto match = passphrase.match(prompt); match.hasMatch() && openSshMarksServerPrompts())
        return {.kind = Kind::Passphrase, .subject = match.captured(1), .isRepeat = isRepeat};
    if (const auto match = password.match(prompt); match.hasMatch() && openSshMarksServerPrompts())
        return passwordOf(match.captured(1), false);
    return {
        .kind = Kind::Challenge, .subject = m_hostName, .text = prompt, .echo = prompt.contains(u"(yes/no")};
}

void Askpass::answer(const QString &text)
{
    m_hasAnsweredServer = m_hasAnsweredServer || m_last.kind == Question::Kind::Password
                          || m_last.kind == Question::Kind::Challenge;
    if (m_caller)
        m_caller->write(m_last.kind == Question::Kind::HostKey ? QByteArray("yes\n") : text.toUtf8() + '\n');
}

} // namespace gresdeck::ssh
