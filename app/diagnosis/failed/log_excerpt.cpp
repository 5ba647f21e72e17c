#include "diagnosis/failed/log_excerpt.h"

#include "base/file_system.h"
#include "logs/text.h"

#include <QDir>
#include <QRegularExpression>

namespace gresdeck::diagnosis {
namespace {

// Prints "PRESENCE SIZE WRITTEN NOW BLOCKS FREE FILESYSTEM". Reading a pipe would rob its real reader.
constexpr char describe[] = R"sh(export LC_ALL=C
await "$1" || exit
file=$1 folder=$(dirname -- "$1")
if ! problem=$(ls -dL -- "$file" 2>&1); then
    case $problem in *'No such file'* | *'Not a directory'*) ;; *) echo "$problem" >&2; exit 1 ;; esac
    presence=no-file
    [ -w "$folder" ] || presence=closed-folder
    [ -d "$folder" ] || presence=no-folder
    while [ ! -e "$folder" ]; do folder=$(dirname -- "$folder"); done
    exec stat -f -c "$presence 0 0 0 %b %a %T" -- "$folder"
fi
[ -f "$file" ] || { echo "$file: not a regular file" >&2; exit 1; }
size=$(wc -c <"$file") || exit
stat -f -c "there $size $(stat -L -c %Y -- "$file") $(date +%s) %b %a %T" -- "$file"
)sh";

// Prints "PROGRESS LINE" for the suspects, "PROGRESS ." at their end, and then the last lines as they are.
// Each state of a progress bar becomes a line.
constexpr char sift[] = R"sh(lines() { tail -c "$1" -- "$file" | tr -s '\r\0' '\n\n' | cut -c -500; }
{ lines "$most"; printf '\n%s\n' gresdeck-end; } | nice grep -avP "^(?=$noise)(?!.*(?:$sieve))" |
    nice grep -anP "$sieve|^gresdeck-end$" | awk -v gap="$gap" "$thin" | tail -n 1000
lines 65536 | tail -n 12)sh";

// A thousand ranks say the same, so each incident keeps a few lines of each shape, and so many shapes.
constexpr char thin[] = R"awk({
    progress = $0 - NR; sub(/^[0-9]+:/, "")
    if (progress - before >= gap) { split("", seen); shapes = 0 }
    before = progress
    match($0, /^( *[0-9]+: )?(\[[A-Za-z]+[0-9]+\]:)*/); label = substr($0, 1, RLENGTH)
    if (/ File ".*", line [0-9]/) { frame[label] = progress " " $0 "\n"; next }
    shape = $0; gsub(/[0-9]+/, "", shape); sub(/^ +/, "", shape)
    if ((shape in seen) || ++shapes <= 300 || /\*\*\* JOB /) {
        if (++seen[shape] > 3) delete kept[last[shape]]
        kept[last[shape] = NR] = frame[label] progress " " $0
    }
    delete frame[label]
}
END {
    for (i = 1; i < NR; i++) if (i in kept) print kept[i]
    if ($0 == "gresdeck-end") print progress " ."
})awk";

// What comes with errors, or at any time, and so is no sign that the job went on.
constexpr char noise[] =
    R"((?: *\d+: ?)?(?:\[[A-Za-z]+\d+\]:)*(?:$|  |[-=_*~]{5}| ?frame #| ?Traceback|srun: |slurmstepd|wandb: ))"
    R"(|(?: *\d+: ?)?\[\d{4}-\d\d-\d\dT[\d:.+-]+\] (?:error|fatal): )" // slurmstepd, since 25.05
    R"(|.*(?:NCCL (?:INFO|WARN)|\[(?:W|E)\d* |distributed[/.]elastic))";

constexpr char frame[] = R"( File ".*", line \d)";

} // namespace

QString LogExcerpt::folder() const
{
    return QDir::cleanPath(path.left(path.lastIndexOf(u'/') + 1));
}

Command excerptCommand(const QString &path, const QString &sieve, qint64 mib)
{
    // They are in the source, and no arguments, to keep them out of the evidence.
    const QString settings =
        QString("most=%1 gap=%2 noise=%3 sieve=%4 thin=%5\n")
            .arg(QString::number(mib << 20), QString::number(incidentGap), quoted(QString(noise)),
                 quoted(sieve + u'|' + frame), quoted(QString(thin)));
    return script("gresdeck-log-errors", awaitFileSystem() + describe + settings + sift, {path});
}

std::optional<LogExcerpt> readExcerpt(const QString &path, const Reading &reading)
{
    static const QStringList presences{"there", "no-file", "no-folder", "closed-folder"};
    static const QRegularExpression isFrame(frame);
    const auto drawn = [](const QString &raw) { return logs::drawLine(raw.toUtf8()).text; };

    QStringList lines = reading.output.split(u'\n', Qt::SkipEmptyParts);
    const QStringList head = lines.value(0).split(u' ');
    if (head.size() < 7 || !presences.contains(head[0]))
        return {};
    lines.removeFirst();
    LogExcerpt log{.path = path,
                   .reading = reading,
                   .presence = LogExcerpt::Presence(presences.indexOf(head[0])),
                   .fileSystem = head[6],
                   .isDiskFull = head[4] != u"0" && head[5] == u"0",
                   .size = head[1].toLongLong(),
                   .silence = std::chrono::seconds(head[3].toLongLong() - head[2].toLongLong())};
    if (!log.isThere())
        return log;

    LogLine lastFrame;
    while (!lines.isEmpty()) {
        const QString line = lines.takeFirst();
        const QString text = drawn(line.section(u' ', 1));
        log.progress = line.section(u' ', 0, 0).toLongLong();
        if (text == u".") {
            std::ranges::transform(lines, std::back_inserter(log.lastLines), drawn);
            return log;
        }
        if (text.contains(isFrame)) {
            lastFrame = {log.progress, text};
            continue;
        }
        // With an ordinary line between them, the frame is that of an exception which no rule knows.
        log.suspects << LogLine{log.progress, text,
                                lastFrame.progress == log.progress ? lastFrame.text : QString()};
        lastFrame = {};
    }
    return {};
}

} // namespace gresdeck::diagnosis
