#include "support/testing.h"

#include "base/application.h"
#include "base/async.h"
#include "base/language.h"
#include "platform/system.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace gresdeck::testing {

Result<Reply> runOn(Transport &transport, const Command &command)
{
    return await<Reply>(
        [&](QObject *context, const Handler<Reply> &done) { run(transport, command, context, done); });
}

Result<> openTransport(Transport &transport, Prompting prompting)
{
    return await<void>([&transport, prompting](QObject *context, const Handler<> &done) {
        QObject::connect(&transport, &Transport::opened, context, [done] { done({}); });
        QObject::connect(&transport, &Transport::closed, context,
                         [done](const Error &why) { done(failure(why)); });
        transport.open(prompting);
    });
}

void isolate()
{
    static const QTemporaryDir home;
    // No notification may reach a real desktop. Only with-keychain, which has a bus of its own, makes these
    // equal.
    if (qgetenv("XDG_RUNTIME_DIR") != qgetenv("HOME"))
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qputenv("HOME", QFile::encodeName(home.path()));
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home.filePath(".config")));
    qputenv("XDG_DATA_HOME", QFile::encodeName(home.filePath(".local/share")));
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("SHELL", "/bin/sh");
    qunsetenv("SSH_AUTH_SOCK");
    qunsetenv("LANGUAGE");
    setUpApplication();
    platform::useEnglishErrors();
    useLanguage("en");
    QLocale::setDefault(QLocale::English);
}

QString sourcePath(const QString &relative)
{
    return QDir(GRESDECK_SOURCE_DIR).filePath(relative);
}

QString capturesFolder()
{
    return QDir(sourcePath("../shared/captures")).canonicalPath();
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString writeFile(const QString &path, const QByteArray &content)
{
    QFile file(QDir::home().filePath(path));
    QDir().mkpath(QFileInfo(file).absolutePath());
    if (!file.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner)
        || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QByteArray execute(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setWorkingDirectory(QDir::homePath());
    process.start(program, arguments);
    process.waitForFinished(patience);
    return process.readAll();
}

QString awkwardText(quint32 seed)
{
    static const QStringList pieces{"'",    "\"",   "\\",    "\\\\", "\\0041", "!",  "!!", "$HOME", "$(id)",
                                    "`id`", ";",    "|",     "&",    ">x",     "*",  "~",  "#",     "%s",
                                    "%1",   "%2",   "{a,b}", "-n",   "\n",     "\t", " ",  "=",     "\x1b[m",
                                    "\x1f", "\x1e", "é",     "日本", "word",   "7"};
    QRandomGenerator random(seed);
    QString text;
    for (int count = random.bounded(1, 9); count > 0; --count)
        text += pieces[random.bounded(pieces.size())];
    return text;
}

void ScriptedUser::ask(const Question &question, QObject *context, Reply reply)
{
    asked << question;
    const auto answer = m_answers.isEmpty() ? std::nullopt : std::optional(m_answers.takeFirst());
    later(context, [reply = std::move(reply), answer] { reply(answer); });
}

} // namespace gresdeck::testing
