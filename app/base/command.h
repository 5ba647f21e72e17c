#pragma once

#include <QMap>
#include <QStringList>

#include <chrono>
#include <optional>

namespace gresdeck {

/// A program to run on the cluster. Arguments are data: only a transport turns them into shell text.
struct Command {
    QString program; ///< Empty for the user's login shell.
    QStringList arguments;
    QMap<QString, QString> environment;
    QStringList unset; ///< Variables that the user's profile must not pass on.
    QString host;      ///< A compute node to reach through the login node; empty for the login node.

    /// When set, the program is shielded from our going away: it gets neither SIGHUP nor SIGPIPE, only
    /// the end of its input. This script, which may be empty, runs instead, up to five times.
    std::optional<QString> onHangup;

    /// How long run() waits. Streams have no limit.
    std::chrono::seconds timeout{60};

    /// The program and its arguments, as someone would type them into a POSIX shell.
    QString text() const;
};

/// Makes `word` one argument in a POSIX shell.
QString quoted(const QString &word);

/// Runs `source` in sh, with `name` as $0 and the arguments as $1…, so that they are never parsed.
Command script(const QString &name, const QString &source, const QStringList &arguments = {});

/// Letters and digits that no text on the cluster will contain.
QString randomToken();

} // namespace gresdeck
