#pragma once

#include "base/command.h"
#include "base/result.h"

namespace gresdeck {

namespace kube {
struct Scope;
}

/// Where a log comes from: a file, or a program that prints its last lines and then follows it.
/// Only a file can be paged through and searched on its host.
struct LogSource {
    QString path;
    QStringList printer;          ///< Instead of a path: the program and its arguments.
    NodeName node;                ///< Without a name, the login node.
    bool isOnWorkstation = false; ///< The printer runs there, as kubectl does.

    bool isFile() const { return printer.isEmpty(); }
    QString title() const;
};

/// The last lines of a container's present run, followed, or of the run before its last restart.
LogSource podLog(const kube::Scope &scope, const QString &pod, const QString &container, bool isPrevious);

/// Prints the file, or its last `lines`. With `follow`, it goes on until its input is closed.
Command readLogCommand(const QString &path, std::optional<qint64> lines, bool follow);

/// Where following should begin.
struct LogResumption {
    qint64 offset = 0;
    qint64 overlap = 0; ///< Bytes before `offset` to send again.
};

/// Prints "FROM SIZE", and "missing" if the file is, and then the log from there on. It begins near the
/// end, unless it can resume not too far from it. A printer on the workstation prints no such first line.
Command followLogCommand(const LogSource &source, std::optional<LogResumption> resumption);

/// Prints the file's size on a line, and then those bytes.
Command logPageCommand(const LogSource &source, qint64 from, qint64 length);

struct LogPattern {
    QString text;
    bool isRegex = false;
    bool isCaseSensitive = false;
};

/// The first match of the file, or all from its end backwards.
enum class LogMatches { First, All };

/// Prints "SIZE BLOCK BASE MATCH…" for each block of the file from `floor` on. The matches count from BASE.
Command searchLogCommand(const LogSource &source, const LogPattern &pattern, LogMatches wanted, qint64 floor);
constexpr qsizetype logMatchLimit = 100'000;

Error missingLog(const QString &path);

/// Explains the failure of a command that reads a log.
Error explainLogFailure(const QString &path, const QByteArray &errors);

/// Why followLogCommand() has ended. Nothing if it has printed all that there will be.
std::optional<Error> explainLogEnd(const LogSource &source, int status, const QByteArray &errors);

} // namespace gresdeck
