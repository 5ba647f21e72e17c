#pragma once

#include "base/command.h"
#include "base/finding.h"
#include "base/result.h"

#include <QDateTime>

namespace gresdeck {

/// A command that only reads.
struct Probe {
    Command command;

    /// How long its answer serves other questions too. A refresh by the user ends that, and so does a change.
    std::chrono::seconds maxAge{15};
};

/// What a probe printed. One that ran and failed has a reading too: its complaint may be the evidence.
struct Reading {
    QString command;
    int status = 0;
    QString output;
    QString errors;
    QDateTime at;

    /// As evidence: the command, the time, and the lines that matter.
    QString quote(const QStringList &lines) const;
};

/// Both are keyed by a short name that could be a file's: "qos", "node-gpu-01".
using Probes = QMap<QString, Probe>;
using Readings = QMap<QString, Result<Reading>>;

/// The answer to one "why?".
struct Diagnosis {
    QList<Finding> findings; ///< The most important first.
    QList<Unchecked> notChecked;
    QStringList passed; ///< What was checked and found well.
    Readings readings;  ///< All that was read for it.

    /// The reading, if its command succeeded. Otherwise `what` is listed as not checked, with the reason.
    std::optional<Reading> need(const QString &name, const QString &what);

    void add(const Diagnosis &other);
};

} // namespace gresdeck
