#pragma once

#include "diagnosis/diagnosis.h"
#include "diagnosis/failed/patterns.h"

// Which of a log's errors ended the job: not one that it outlived, and not the other ranks' echoes.
namespace gresdeck::diagnosis {

/// Errors with fewer ordinary lines than this between them belong to one incident.
inline constexpr qint64 incidentGap = 20;

struct LogLine {
    qint64 progress =
        0; ///< How many ordinary lines come before it. Those of stacks and reports do not count.
    QString text;
    QString frame; ///< The innermost line of the Python traceback that leads up to it, if one does.
};

/// The little of a log that tells why its job ended. It is picked out where the log lies.
struct LogExcerpt {
    enum class Presence { There, NoFile, NoFolder, ClosedFolder };

    QString path;
    Reading reading;
    Presence presence = Presence::There;

    // Of the file system that holds it, or would.
    QString fileSystem;
    bool isDiskFull = false;

    qint64 size = 0;
    std::chrono::seconds silence{0};
    QList<LogLine> suspects; ///< Of those that differ only in their numbers, the first two and the last.
    qint64 progress = 0;     ///< At its end.
    QStringList lastLines;

    bool isThere() const { return presence == Presence::There; }
    QString folder() const;
};

/// `sieve` is a PCRE for the lines that are suspects. Only the last `mib` are looked at, whatever the size.
Command excerptCommand(const QString &path, const QString &sieve, qint64 mib);
std::optional<LogExcerpt> readExcerpt(const QString &path, const Reading &reading);

struct Clue : SignMatch {
    LogLine line;
    QStringList evidence; ///< The line, with those that belong to it.
    std::optional<int> rank;
    qint64 linesAfter = 0;  ///< The ordinary ones.
    bool isFatal = false;   ///< The log shows that a process died at about that point.
    bool hasEchoes = false; ///< Other errors follow it.
};

/// The lines that the functions below need.
QString clueSieve();

/// The part that the job's last run wrote before Slurm began to end it, if Slurm did.
LogExcerpt lastRunOf(LogExcerpt log, bool wasEndedBySlurm);

std::optional<Clue> firstRealError(const LogExcerpt &log);

/// If the last that the ranks did was to look for each other.
std::optional<Clue> unfinishedStartUp(const LogExcerpt &log);

/// The first line that matches the rule, wherever it stands.
std::optional<Clue> findClue(const LogExcerpt &log, const QString &id);

} // namespace gresdeck::diagnosis
