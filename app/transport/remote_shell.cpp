#include "transport/remote_shell.h"

#include "base/interactive_login.h"
#include "base/tr.h"

namespace gresdeck {
namespace {

// Linux limits one argument to 128 KiB, and sshd passes the whole line as one.
constexpr qsizetype lineLimit = 120 << 10;
constexpr qsizetype preambleLimit = 4096;

// The shell stays as the session's leader, so that a terminal's hang-up reaches it and not the program.
// Without a terminal there is no hang-up, so a watcher makes one when sshd, our parent, is gone.
// sshd notices a dead link only when it has something to send, so on a terminal the watcher also prints a
// NUL, which terminals ignore, every ten seconds.
constexpr char guardScript[] = R"(exec 3<&0
trap %2 HUP
%1 <&3 & child=$!
{ n=0; kill -0 $PPID && { while kill -0 $PPID; do
    kill -0 $$ || exit; [ $((n += 1)) -lt 5 ] || { n=0; [ ! -t 3 ] || printf '\0' >&3; }; sleep 2 3<&-
done; kill -HUP $$; }; } >/dev/null 2>&1 &
%3
wait $child)";

// One channel of a connection can close while sshd lives on. GNU tail notices that without writing to it.
constexpr char closureWatch[] =
    R"({ tail -s 0.1 --pid=$$ -f /dev/null; [ $? != 141 ] || kill -HUP $$; } 2>/dev/null 3<&- &)";

// The hang-up may come before the program has started what the script is to end, so it gets a few tries.
constexpr char hangupScript[] = R"(trap '' HUP; exec >/dev/null 2>&1
for pause in 2 4 8 16 0; do
    %1
    sleep $pause; kill -0 $child || break
done
wait $child)";

// Both streams pass through a reader that goes on reading once nobody listens. Descriptor 5 carries the
// exit status past the pipes.
constexpr char drainScript[] = R"({ { { { %1 2>&1 >&4 4>&- 5>&- 6>&-; echo $? >&5; } \
    | { cat; cat >/dev/null; } >&2; } 4>&1 \
    | { cat; cat >/dev/null; } >&6; } 5>&1 | { read -r status; cat; exit "$status"; }; } 6>&1)";

QString posixScript(const Command &command, bool hasPty)
{
    QStringList lines;
    if (!command.unset.isEmpty())
        lines << "unset " + command.unset.join(u' ');
    for (auto it = command.environment.begin(); it != command.environment.end(); ++it)
        lines << QString("export %1=%2").arg(it.key(), quoted(it.value()));

    if (!command.onHangup) {
        lines << "exec " + command.text();
    } else {
        const QString program = hasPty ? command.text() : QString(drainScript).arg(command.text());
        const QString action = QString(hangupScript).arg(*command.onHangup);
        const QString watch = hasPty || command.onHangup->isEmpty() ? QString() : QString(closureWatch);
        lines << QString(guardScript).arg(program, quoted(action), watch);
    }
    return lines.join(u'\n');
}

// Between single quotes, tcsh still reads ! and line ends, and fish reads backslashes. They all leave a
// backslash before a digit alone, so these bytes travel as printf's octal escapes.
QByteArray escaped(const QByteArray &text)
{
    QByteArray result;
    for (const char character : text) {
        const auto byte = uchar(character);
        if (byte < ' ' || byte > '~' || byte == '\'' || byte == '\\' || byte == '!')
            result += "\\0" + QByteArray::number(byte, 8).rightJustified(3, '0');
        else
            result += character;
    }
    return result;
}

} // namespace

Result<QByteArray> loginShellLine(const Command &command, const QByteArray &marker, bool hasPty)
{
    const QByteArray source = posixScript(command.login ? afterLogin(command) : command, hasPty).toUtf8();
    if (source.contains('\0'))
        return failure(ErrorKind::Input, Tr::tr("A command cannot contain a NUL character."));

    // The marker is printed in halves, so that a shell that echoes its input cannot show it early.
    const qsizetype half = marker.size() / 2;
    const QByteArray print = "printf %s " + marker.first(half) + ' ' + marker.sliced(half) + '\n';
    const QByteArray announcement = hasPty ? print : print + ">&2 " + print;
    const QByteArray call =
        R"sh(/bin/sh -c 'eval "$(printf %b "$1")"' sh ')sh" + escaped(announcement + source) + '\'';
    // afterLogin() needs the account's shell to stay, and each shell may exec its last command.
    QByteArray line = command.login ? call + " && exit" : "exec " + call;
    if (line.size() > lineLimit)
        return failure(ErrorKind::Input, Tr::tr("The command is too long to send."));
    return line;
}

QByteArray PreambleFilter::pass(const QByteArray &bytes)
{
    if (hasStarted())
        return bytes;
    m_preamble += bytes;
    const qsizetype at = m_preamble.indexOf(m_marker);
    if (at < 0) {
        m_preamble = m_preamble.right(preambleLimit);
        return {};
    }
    QByteArray rest = m_preamble.sliced(at + m_marker.size());
    m_preamble.clear();
    m_marker.clear();
    return rest;
}

} // namespace gresdeck
