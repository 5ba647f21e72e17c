#include "base/file_system.h"

#include "base/text.h"
#include "base/tr.h"

#include <QRegularExpression>

namespace gresdeck {

// `answers SECONDS TEST PATH` leaves the test no pipe of ours to hold open. `hung_place` follows the path's
// links by itself, up to the first part that does not answer.
// ps can give a process that has only just begun an age of over a century.
QString awaitFileSystem()
{
    return R"sh(answers() {
    ! ps -ww -u "$(id -u)" -o etimes=,args= | awk '$1 > 12 && $1 < 1e9' | grep -qF -- "gresdeck-await $3 ." || return
    timeout -s KILL "$1" sh -c "$2" gresdeck-await "$3" . </dev/null
    [ $? != 137 ]
} >/dev/null 2>&1
hung_place() (
    place= rest=$1 links=0
    while [ -n "$rest" ]; do
        rest=${rest#/}; part=${rest%%/*}; rest=${rest#"$part"}
        case $part in '' | .) continue ;; ..) place=${place%/*}; continue ;; esac
        answers 2 '[ -L "$1" ]' "$place/$part" || { place=$place/$part; break; }
        link=$(readlink -- "$place/$part") && [ $((links += 1)) -lt 40 ] || { place=$place/$part; continue; }
        case $link in /*) place= ;; esac
        rest=$link$rest
    done
    printf %s "$place/"
)
await() {
    answers 12 '[ -f "$1" ] && : <"$1"' "$1" && return
    place=$(hung_place "$1") awk '{ gsub(/\\040/, " ", $2) }
        ($2 == "/" || index(ENVIRON["place"], $2 "/") == 1) && length($2) >= most { most = length($2); mount = $1 " " $3 " " $2 }
        END { print "gresdeck-hung " mount }' /proc/mounts >&2
    return 1
}
)sh";
}

std::optional<Error> hungFileSystem(const QByteArray &errors)
{
    static const QRegularExpression report(R"(^gresdeck-hung (\S+) (\S+) (.+)$)",
                                           QRegularExpression::MultilineOption);
    const auto mount = report.match(QString::fromUtf8(errors));
    if (!mount.hasMatch())
        return {};
    return Error{.kind = ErrorKind::Unreachable,
                 .message = Tr::tr("The file system at %1 (%2, from %3) does not answer.")
                                .arg(oneLine(mount.captured(3)), oneLine(mount.captured(2)),
                                     oneLine(mount.captured(1))),
                 .advice = Tr::tr(
                     "Its server may be down or overloaded. Try again later, or tell the administrators.")};
}

} // namespace gresdeck
