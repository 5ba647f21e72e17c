#include "base/interactive_login.h"

#include "base/script.h"
#include "base/text.h"
#include "base/tr.h"

#include <QRegularExpression>

namespace gresdeck {
namespace {

constexpr int loginFailed = 125;

struct Dialect {
    QString set; ///< %1 is the name, and %2 the value.
    QString unset;
    QString redirect; ///< %1 is the command, %2 the file for its output, and %3 that for its errors.
    QString status;
    QString newline;     ///< Between single quotes.
    QString sourcePaths; ///< %1 is the folder.
};

const Dialect posix{"export %1=%2", "unset %1", "%1 >%2 2>%3", "$?", "\n", ". %1/paths"};
const Dialect csh{"setenv %1 %2", "unsetenv %1", "(%1 >%2) >&%3", "$status", "\\\n", "source %1/paths.csh"};
const Dialect fish{"export %1=%2", "set -e %1", "%1 >%2 2>%3", "$status", "\n", "source %1/paths"};

/// Between single quotes, csh still reads ! and fish reads backslashes.
QString quotedIn(const Dialect &dialect, QString word)
{
    static const QRegularExpression special(R"((['\\!]))");
    return u'\'' + word.replace(special, R"('\\1')").replace(u'\n', dialect.newline) + u'\'';
}

/// The program's name has no quotes, so that an alias counts.
QString textFor(const Dialect &dialect, const Command &command, const QString &folder)
{
    const auto file = [&folder](const QString &name) { return folder + u'/' + name; };
    const auto set = [&](const QString &name, const QString &value) { return dialect.set.arg(name, value); };
    const InteractiveLogin &login = *command.login;
    const QString place = quotedIn(dialect, login.folder.isEmpty() ? QString(".") : login.folder);
    const QString isInPlace = R"(/bin/sh -c '[ . -ef "$0" ]' )" + place; // "test" may be an alias.
    const QString program = quoted(command.program);

    QStringList lines;
    lines << (login.setup.isEmpty() ? QString("true") : login.setup) + " && true >" + file("ready");
    lines << isInPlace + " || cd " + place;
    // A site may set the program up for bash alone. It is then found the way that other commands find it.
    lines << QString("/bin/sh -c 'command -v $0' %1 >/dev/null || ").arg(program)
                 + dialect.sourcePaths.arg(folder);
    lines << set("TERM", "xterm-256color");
    for (const QString &name : command.unset)
        lines << dialect.unset.arg(name);
    // What a transport has added to find the program must not replace what the login sets.
    for (auto it = command.environment.begin(); it != command.environment.end(); ++it) {
        if (!searchVariables.contains(it.key()))
            lines << set(it.key(), quotedIn(dialect, it.value()));
    }

    QString words = program;
    for (const QString &argument : command.arguments)
        words += u' ' + quotedIn(dialect, argument);
    lines << QString("/bin/sh -c '[ -e $0 ]' %1 && %2 && /bin/mkdir %3 && ")
                     .arg(file("ready"), isInPlace, file("started"))
                 + dialect.redirect.arg(words + " <" + file("input"), file("output"), file("errors"));
    // A shell that the profile started may have run all this already.
    lines << QString("/bin/sh -c '[ -s $1 ] || echo $0 >$1' %1 %2").arg(dialect.status, file("status"));
    return lines.join(u'\n');
}

/// Without colours and other control sequences.
QString plainText(QString text)
{
    static const QRegularExpression control(R"(\e\][^\a\e]*\a?|\e(\[[0-?]*[ -/]*|[ -/]*)[0-~]|[^\P{Cc}\n])");
    return text.remove(control).trimmed();
}

} // namespace

Command afterLogin(const Command &command)
{
    const QString folder = randomToken();
    Command supervisor = command;
    supervisor.login.reset();
    supervisor.program = "bash";
    // With -p, bash reads no file at its start.
    supervisor.arguments = {"--norc", "-pc", script("base/supervise_login.sh"), "gresdeck-login"};
    supervisor.arguments << folder << QString::number(command.input.size())
                         << QString::number(command.login->timeout.count()) << searchVariables.join(u' ')
                         << script("base/enter_login.sh");
    for (const Dialect *dialect : {&posix, &csh, &fish})
        supervisor.arguments << textFor(*dialect, command, folder);
    return supervisor;
}

std::optional<Error> loginFailure(const Command &command, int status, const QByteArray &errors)
{
    static const QRegularExpression report(R"(gresdeck-login: (\w+)\n((?s).*))");
    const auto match = report.match(QString::fromUtf8(errors));
    if (!command.login || status != loginFailed || !match.hasMatch())
        return {};

    const QString why = match.captured(1);
    const QString skipIt = Tr::tr("If your profile asks a question, waits or starts tmux, have it skip that "
                                  "where TERM is xterm-gresdeck.");
    Error error{.command = command.text(), .detail = plainText(match.captured(2))};
    if (why == u"late") {
        error.message = Tr::tr("Your login did not finish within %1, so nothing was run.")
                            .arg(durationText(command.login->timeout));
        error.advice = skipIt;
    } else if (why == u"ended") {
        error.message = Tr::tr("Your login ended before its prompt, so nothing was run.");
        error.advice = skipIt;
    } else if (why == u"unready") {
        error.message =
            Tr::tr("The set-up command failed, or the folder is closed to you, so nothing was run.");
    } else if (why == u"input") {
        error.message = Tr::tr("The script could not be stored whole on the login node, so nothing was run.");
        error.advice = Tr::tr("/dev/shm on the login node may be full.");
    } else {
        error.kind = ErrorKind::OutcomeUnknown;
        error.message =
            Tr::tr("Your login ended while %1 ran, so its outcome is unknown.").arg(command.program);
        error.advice = Tr::tr("It will not be sent again. Look at the cluster before you repeat it.");
    }
    if (!error.detail.isEmpty()) {
        error.message +=
            u' ' + Tr::tr("It last printed: “%1”").arg(oneLine(error.detail.section(u'\n', -1)).right(200));
    }
    return error;
}

} // namespace gresdeck
