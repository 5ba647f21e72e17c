#pragma once

#include "base/result.h"

#include <QStringList>

// Scripts as editors, Windows and web pages leave them. What can mean only one thing is fixed; the rest is
// refused, with its line.
namespace gresdeck::batch {

/// Slurm's own default limit.
constexpr qint64 largestScript = 4 << 20;

struct Repaired {
    QString script;
    QStringList changes;

    /// A sentence that names the changes, or nothing.
    QString note() const;
};

[[nodiscard]] Result<Repaired> decodeScript(const QByteArray &bytes);
Repaired repair(QString script);

} // namespace gresdeck::batch
