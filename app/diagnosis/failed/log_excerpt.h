#pragma once

#include "diagnosis/diagnosis.h"

// The little of a log that tells why its job ended. It is picked out where the log lies.
namespace gresdeck::diagnosis {

/// Errors with fewer ordinary lines than this between them belong to one incident.
inline constexpr qint64 incidentGap = 20;

struct LogLine {
    qint64 progress =
        0; ///< How many ordinary lines come before it. Those of stacks and reports do not count.
    QString text;
    QString frame; ///< The innermost line of the Python traceback that leads up to it, if one does.
};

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

} // namespace gresdeck::diagnosis
