#include "base/interactive_login.h"

#include "base/text.h"
#include "base/tr.h"

#include <QRegularExpression>

namespace gresdeck {
namespace {

constexpr int loginFailed = 125;

// It becomes the login shell. The session's variables come from /proc/$2, since the present ones have been
// through a part of the profile already, and they never stand in a command line. $1 is the folder described
// below. csh takes nothing beside the dash that makes it a login shell, so it is left to wait at its prompt.
//
// Profiles take this TERM for an xterm, but terminfo lacks it, so that tmux and screen cannot start.
// zsh greets a user without start-up files with a menu, unless the terminal is too low for that.
constexpr char enterScript[] = R"sh(echo $$ >"$1/pid"
while IFS= read -rd ''; do
    if [[ $REPLY =~ ^BASH_FUNC_([^=]+)(%%|\(\))=(.*) ]]; then
        eval "${BASH_REMATCH[1]} ${BASH_REMATCH[3]}" && export -f "${BASH_REMATCH[1]}"
    else
        export "$REPLY"
    fi
done 2>/dev/null <"/proc/$2/environ"
cd; unset OLDPWD SHLVL
export TERM=xterm-gresdeck
[[ $SSH_CONNECTION && -t 0 ]] && export SSH_TTY=$(tty)
[[ $SHELL = *zsh && -t 0 ]] && stty rows 12 columns 80
[[ $SHELL = *csh ]] && exec -a "-${SHELL##*/}" "$SHELL"
exec -a "-${SHELL##*/}" "$SHELL" -i -c "$(<"$1/line")")sh";

// The shell gets a terminal from `script`, or else from Python, if either is there. bash and csh close the
// descriptors that they inherit, so all else passes through a private folder, whose name takes the place of
// $1 in the texts for the shells.
//
// Whoever creates `started` first decides whether the command runs: the shell, or the deadline. A broken
// connection looks like the end of the input, so only the size tells that the input is whole.
//
// Nothing is typed but to a shell without arguments: csh, or one to which the profile has switched.
// A pager or tset that the profile starts would ask about the unknown terminal, and is ended. Afterwards the
// shell gets a second to log out, since a profile may clean up then.
constexpr char superviseScript[] =
    R"sh(token=$1 size=$2 seconds=$3 search=$4 enter=$5 posix=$6 csh=$7 fish=$8 terminal= typed=
fail() { echo "gresdeck-login: $1" >&2; cat "$dir/terminal" >&2 2>/dev/null; exit 125; }
hang_up() {
    [[ $terminal ]] || return
    kill -HUP -- "-$(<"$dir/pid")"; kill -KILL $terminal; wait $terminal; terminal=
} 2>/dev/null
line_for() {
    case $1 in
    *csh) echo " unset savehist; source $dir/csh; exit" ;;
    *fish) echo " source $dir/fish; exit" ;;
    *) echo " . $dir/posix; unset HISTFILE; exit" ;;
    esac
}
type_at_prompt() {
    local stat words prompt='^(-|[^ ]*/)?(bash|zsh|t?csh|fish|ksh)( -[il]+| --login)*$'
    stat=$(<"/proc/$(<"$dir/pid")/stat") && set -- ${stat##*) } || return
    words=$(xargs -0 <"/proc/$(($6 > 0 ? $6 : $3))/cmdline")
    [[ $words =~ $prompt ]] && line_for "${BASH_REMATCH[2]}" >&3
} 2>/dev/null

dir=$(mktemp -d /dev/shm/gresdeck.XXXXXXXX 2>/dev/null || mktemp -d /tmp/gresdeck.XXXXXXXX) || fail input
trap 'hang_up; rm -rf "$dir"' EXIT
for name in enter posix csh fish; do echo "${!name//$token/$dir}" >"$dir/$name" || fail input; done
for name in $search; do
    [[ ${!name} ]] && printf '%s=%q\n' $name "${!name}"
done >"$dir/paths"
sed -i 's/^PATH=/&"$PATH":/; s/^/export /' "$dir/paths"
sed 's/^export \([A-Z_]*\)=/setenv \1 /' "$dir/paths" >"$dir/paths.csh"
line_for "$SHELL" >"$dir/line"
cat >"$dir/input" && (($(wc -c <"$dir/input") == size)) && mkfifo "$dir/keys" || fail input

exec 3<>"$dir/keys" 4> >(exec tail -c 1000 >"$dir/terminal" 2>/dev/null)
shell="env -i $BASH --norc $dir/enter $dir $PPID"
if type script &>/dev/null; then start=(script -qfc "exec $shell" /dev/null)
elif python3 -ISc 'import pty' 2>/dev/null; then start=(python3 -ISc 'import pty, sys; pty.spawn(sys.argv[1:])' $shell)
else start=(setsid $shell); fi
SHELL=/bin/sh "${start[@]}" <&3 >&4 2>&4 3<&- 4>&- &
terminal=$!
exec 4>&-
SECONDS=0 why=ended checked=0
while [[ ! -s $dir/status ]] && kill -0 $terminal 2>/dev/null; do
    ((SECONDS > seconds)) && mkdir "$dir/started" 2>/dev/null && why=late && break
    [[ $typed ]] || ! type_at_prompt || typed=1
    ((checked < SECONDS)) && [[ -s $dir/pid ]] && checked=$SECONDS &&
        pkill -s "$(<"$dir/pid")" -x 'less|tset|reset' 2>/dev/null
    sleep 0.05
done
for try in {1..20}; do [[ -s $dir/status ]] && kill -0 $terminal 2>/dev/null && sleep 0.05; done
[[ $why = ended ]] && ! mkdir "$dir/started" 2>/dev/null && why=
[[ -s $dir/status && $why = ended ]] && why=unready
hang_up
if [[ ! $why ]]; then
    [[ -s $dir/status ]] || fail lost
    cat "$dir/output"; cat "$dir/errors" >&2; exit "$(<"$dir/status")"
fi
for try in {1..20}; do [[ -s $dir/terminal ]] || sleep 0.05; done
fail $why)sh";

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
    supervisor.arguments = QStringList{"--norc",
                                       "-pc",
                                       superviseScript,
                                       "gresdeck-login",
                                       folder,
                                       QString::number(command.input.size()),
                                       QString::number(command.login->timeout.count()),
                                       searchVariables.join(u' '),
                                       enterScript};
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
