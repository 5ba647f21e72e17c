#pragma once

#include "base/result.h"

#include <QStringList>

// Words as a POSIX shell quotes them. Nothing is expanded.
namespace gresdeck::batch {

QString unquoted(const QString &word);

/// Quotes where it must, in such a way that the shell still expands $HOME.
QString doubleQuoted(QString text);

[[nodiscard]] Result<QStringList> splitArguments(const QString &line);

} // namespace gresdeck::batch
