#include "diagnosis/failed/log_excerpt.h"

#include "base/file_system.h"
#include "base/script.h"
#include "logs/text.h"

#include <QDir>
#include <QRegularExpression>

namespace gresdeck::diagnosis {
namespace {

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
    return script("gresdeck-log-errors", awaitFileSystem() + script("diagnosis/failed/log_errors.sh"),
                  {path, QString::number(mib << 20), QString::number(incidentGap), noise,
                   sieve + u'|' + frame, script("diagnosis/failed/thin_out.awk")});
}

std::optional<LogExcerpt> readExcerpt(const QString &path, const Reading &reading)
{
    static const QStringList presences{"there", "no-file", "no-folder", "closed-folder"};
    static const QRegularExpression isFrame(frame);
    const auto drawn = [](const QString &raw) { return logs::drawLine(raw.toUtf8()).text; };

    QStringList lines = reading.lines();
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
