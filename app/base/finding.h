#pragma once

#include <QStringList>

namespace gresdeck {

enum class Severity { Info, Warning, Error };

/// Something that is wrong, with all that has this one cause.
struct Finding {
    QString id; ///< Stable, and never translated: "gpu-idle", "xid-79".
    Severity severity = Severity::Warning;
    QString title;
    QString explanation;
    QStringList evidence;
    QStringList fixes;
    QStringList gpus; ///< Their keys.
    QStringList nodes;

    bool operator==(const Finding &) const = default;
};

/// What could not be looked at, and so must not pass for healthy.
struct Unchecked {
    QString what;
    QString why;

    bool operator==(const Unchecked &) const = default;
};

} // namespace gresdeck
