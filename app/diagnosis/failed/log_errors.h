#pragma once

#include "diagnosis/failed/log_excerpt.h"
#include "diagnosis/failed/patterns.h"

// Which of a log's errors ended the job: not one that it outlived, and not the other ranks' echoes.
namespace gresdeck::diagnosis {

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
