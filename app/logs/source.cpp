#include "logs/source.h"

#include "base/file_system.h"
#include "base/tr.h"
#include "kubernetes/kubectl.h"

#include <QRegularExpression>

namespace gresdeck {
namespace {

// $1 is the file. Unlike a missing one, a file that we may not read is not worth waiting for.
// Reading a pipe would take the output away from its real reader.
const QString checkAccess = awaitFileSystem() + R"(export LC_ALL=C
await "$1" || exit
if [ -e "$1" ] && [ ! -f "$1" ]; then echo "not a regular file" >&2; exit 1; fi
problem=$(head -c 1 -- "$1" 2>&1 >/dev/null)
case $problem in '' | *'No such file'*) ;; *) echo "$problem" >&2; exit 1 ;; esac
)";

// Unlike stat, opening the file makes NFS ask its server for the size.
constexpr char measure[] = R"(size=$(wc -c <"$1") || exit
)";

// $2 is where to resume, if anywhere, and $3 the overlap. It opens with 1 MiB, and catches up with 16.
constexpr char chooseStart[] = R"sh(size=$(wc -c 2>/dev/null <"$1") || size=0
from=$((size > 1048576 ? size - 1048576 : 0))
if [ -n "$2" ] && [ "$2" -le "$size" ] && [ $((size - $2)) -le 16777216 ]; then from=$(($2 - $3)); fi
echo "$from $size ${problem:+missing}"
)sh";

// grep holds a whole line in memory, and a line can be gigabytes, so it gets 16 MiB at a time. The blocks
// overlap, and each answers only for the matches that begin in its own part. Each state of a progress bar
// becomes a line, because with -P every match costs a pass over the rest of its line. For the same
// reason, plain text is sought by its expression only in a block that has colours.
constexpr char scanBlocks[] = R"sh(file=$1 options=$2 pattern=$3 locale=$4 wanted=$5 floor=$6 limit=$7 text=$8
size=$9
read_block() {
    dd bs=1M iflag=skip_bytes,count_bytes skip=$((from - lead)) count=$((lead + block + 65536)) status=none <"$file"
}
left=$((size - floor)) pick="tail -n $limit"
[ "$wanted" = all ] || pick='sed -n 1p'
while [ $left -gt 0 ]; do
    block=$((left < 16777216 ? left : 16777216))
    if [ "$wanted" = all ]; then from=$((floor + left - block)); else from=$((size - left)); fi
    lead=$((from < 65536 ? from : 65536)) left=$((left - block))
    set -- "$options" -e "$pattern"
    [ -z "$text" ] || read_block 2>/dev/null | grep -aqF "$(printf '\033')" || set -- "-F${options#-P}" -e "$text"
    found=$({ read_block || kill $$; } | tr '\r' '\n' |
        { LC_ALL=$locale grep -aob "$@" || [ $? = 1 ] || kill $$; } |
        cut -d: -f1 | awk "\$1 >= $lead && \$1 < $lead + $block" | $pick)
    echo $size $block $((from - lead)) $found
    [ "$wanted" = all ] || [ -z "$found" ] || break
done)sh";

/// Runs `program` until our input closes. It would otherwise stay until it next prints, which may be never.
QString whileWanted(const QString &program, const QString &watcher = {})
{
    return "exec 3<&0\n" + program + " & child=$! watchers=\n" + watcher
           + R"({ read -r _ <&3; kill $child; } >/dev/null 2>&1 &
wait $child; status=$?; kill $! $watchers 2>/dev/null; exit $status)";
}

/// The same for a program that follows the file $1, which is also ended if the file system stops answering.
QString whileAnswering(const QString &program)
{
    return whileWanted(
        program,
        R"(while { sleep 5 && kill -0 $child; } 2>/dev/null; do await "$1" || { kill $child; break; }; done >/dev/null &
watchers=$!
)");
}

/// An expression for the text as it is shown, which may change colour at any point.
QString acrossColours(const QString &text)
{
    QStringList characters;
    for (const char32_t each : text.toUcs4())
        characters << QRegularExpression::escape(QString::fromUcs4(&each, 1));
    return characters.join(R"((?:\e\[[\d;:]*+[mK])*+)");
}

Command on(const LogSource &source, Command command)
{
    command.node = source.node;
    return command;
}

} // namespace

QString LogSource::title() const
{
    const QString what = isFile() ? path : quoted(printer);
    return node.name.isEmpty() ? what : node.name + ": " + what;
}

LogSource podLog(const kube::Scope &scope, const QString &pod, const QString &container, bool isPrevious)
{
    const Command command =
        kube::kubectl(scope, {"logs", "pod/" + pod, "--container=" + container, "--tail=10000",
                              isPrevious ? QString("--previous") : QString("--follow")});
    return {.printer = QStringList(command.program) + command.arguments, .isOnWorkstation = true};
}

Command readLogCommand(const QString &path, std::optional<qint64> lines, bool follow)
{
    const QString tail =
        follow ? whileAnswering(R"(tail -n "$2" -F -- "$1")") : QString(R"(exec tail -n "$2" -- "$1")");
    return script("gresdeck-log", checkAccess + tail,
                  {path, lines ? QString::number(*lines) : QString("+1")});
}

Command followLogCommand(const LogSource &source, std::optional<LogResumption> resumption)
{
    if (source.isOnWorkstation)
        return {.program = source.printer[0], .arguments = source.printer.mid(1), .isOnWorkstation = true};
    if (!source.isFile())
        return on(source, script("gresdeck-print", "echo 0 0\n" + whileWanted(R"("$@")"), source.printer));
    QStringList arguments{source.path};
    if (resumption)
        arguments << QString::number(resumption->offset) << QString::number(resumption->overlap);
    const QString tail = whileAnswering(R"sh(tail -c "+$((from + 1))" -F -- "$1")sh");
    return on(source, script("gresdeck-follow", checkAccess + (chooseStart + tail), arguments));
}

Command logPageCommand(const LogSource &source, qint64 from, qint64 length)
{
    const QString read = R"(echo $size
exec dd bs=256K iflag=skip_bytes,count_bytes skip="$2" count="$3" status=none <"$1")";
    return on(source, script("gresdeck-page", checkAccess + (measure + read),
                             {source.path, QString::number(from), QString::number(length)}));
}

Command searchLogCommand(const LogSource &source, const LogPattern &pattern, LogMatches wanted, qint64 floor)
{
    // timeout gives the search a process group of its own, and passes a signal on to all of it.
    const QString scan = whileWanted("timeout 1800 nice sh -c " + quoted(scanBlocks) + R"( sh "$@" $size)");
    const QString options = pattern.isCaseSensitive ? QString("-P") : QString("-Pi");
    const QString expression = pattern.isRegex ? pattern.text : acrossColours(pattern.text);
    // grep is much faster on bytes.
    const bool isAscii = pattern.text.toUtf8().size() == pattern.text.size();
    return on(source, script("gresdeck-search", checkAccess + (measure + scan),
                             {source.path, options, expression, isAscii ? QString("C") : "C.UTF-8",
                              wanted == LogMatches::All ? QString("all") : "first", QString::number(floor),
                              QString::number(logMatchLimit), pattern.isRegex ? QString() : pattern.text}));
}

Error missingLog(const QString &path)
{
    return {.message = Tr::tr("%1 does not exist on the login node.").arg(path),
            .advice = Tr::tr("The job may not have started, or may write to a disk that only its node has.")};
}

Error explainLogFailure(const QString &path, const QByteArray &errors)
{
    if (const auto hung = hungFileSystem(errors))
        return *hung;
    if (errors.contains("Permission denied")) {
        return {.message = Tr::tr("You do not have permission to read %1.").arg(path),
                .advice = Tr::tr("Ask its owner to share it.")};
    }
    if (errors.contains("No such file"))
        return missingLog(path);
    return {.message = Tr::tr("%1 cannot be read.").arg(path), .detail = QString::fromUtf8(errors).trimmed()};
}

std::optional<Error> explainLogEnd(const LogSource &source, int status, const QByteArray &errors)
{
    if (!source.isOnWorkstation)
        return status == 0 ? std::nullopt : std::optional(explainLogFailure(source.title(), errors));
    if (status == 0 && !source.printer.contains(u"--follow"))
        return {};
    if (status == 0)
        return Error{.message = Tr::tr("The container has stopped, or Kubernetes has ended the stream.")};
    Error error = kube::explainFailure(followLogCommand(source, {}), status, errors);
    if (errors.contains("previous terminated container"))
        error.message = Tr::tr("Kubernetes has no log of an earlier run of this container.");
    return error;
}

} // namespace gresdeck
