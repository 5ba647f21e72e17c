#pragma once

#include <QStringList>

namespace gresdeck::ssh {

/// OpenSSH's pattern lists: some pattern must match, and none that starts with "!" may.
/// "*" and "?" are the only wildcards.
bool matchesPatterns(const QString &text, const QStringList &patterns);

} // namespace gresdeck::ssh
