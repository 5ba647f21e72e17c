#pragma once

#include "base/command.h"

#include <QDateTime>

namespace gresdeck::store {

/// One entry of the Activity log: a plan that was run.
struct AuditEntry {
    QString token = randomToken();
    QDateTime at = QDateTime::currentDateTimeUtc();
    QString title;
    QString targets;
    QString command;
    QString status = "unknown"; ///< Until its answer has come; then "done" or "failed".
    QString message;

    QString key() const { return token; }
};

} // namespace gresdeck::store
