#pragma once

#include "base/result.h"

#include <QStringList>

#include <vector>

namespace gresdeck::ssh {

/// One line of an SSH configuration file.
struct Directive {
    QString keyword; ///< In lower case.
    QStringList arguments;
    QString text;                                 ///< The arguments as they were written.
    QString origin;                               ///< "file:line", for messages.
    std::vector<std::vector<Directive>> included; ///< For Include: the lines of each file.
};
using ConfigFile = std::vector<Directive>;

/// Reads a file and those that it includes. Relative Include paths start from `includeDir`.
[[nodiscard]] Result<ConfigFile> readConfigFile(const QString &path, const QString &includeDir);

/// Reads the values of -o options.
[[nodiscard]] Result<ConfigFile> readOptions(const QStringList &options);

/// Splits as OpenSSH does: at blanks, outside quotes, up to a comment. Nothing if a quote stays open.
std::optional<QStringList> splitArguments(QStringView text);

/// The lines of a text file, however an editor saved it: any line ends, any byte-order mark.
[[nodiscard]] Result<QStringList> readLines(const QString &path);

/// OpenSSH's pattern lists: some pattern must match, and none that starts with "!" may.
/// "*" and "?" are the only wildcards.
bool matchesPatterns(const QString &text, const QStringList &patterns);

} // namespace gresdeck::ssh
