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
    QString command; ///< As a person would type it. Empty for a script of ours.
    int status = 0;
    QString output;
    QString errors;
    QDateTime at;
    QString subject; ///< What it was read for, which stands in for a script.

    QStringList lines() const { return output.split(u'\n', Qt::SkipEmptyParts); }

    /// As evidence: the command, the time, and the lines that matter.
    QString quote(const QStringList &lines) const;

    /// The last few lines that match, and those as evidence, which is empty if there are none.
    QStringList lastLines(const QString &pattern, qsizetype most = 4) const;
    QString quoteLast(const QString &pattern, qsizetype most = 4) const;
};

/// Both are keyed by a short name that could be a file's: "qos", "node-gpu-01".
using Probes = QMap<QString, Probe>;
using Readings = QMap<QString, Result<Reading>>;

/// The answer to one "why?".
struct Diagnosis {
    QList<Finding> findings; ///< The most important first.
    QList<Unchecked> notChecked;
    QStringList passed; ///< What was checked and found in order.
    Readings readings;  ///< All that was read for it.

    // What the rules still lack. Until they lack nothing, the rest is provisional.
    Probes wanted;
    std::optional<std::chrono::seconds> wantedConfig; ///< How old Slurm's configuration may be.

    bool isFinal() const { return wanted.isEmpty() && !wantedConfig; }

    /// The reading, if its command succeeded. Otherwise `what` is listed as not checked, with the reason.
    std::optional<Reading> need(const QString &name, const QString &what);

    void skip(const QString &what, const QString &why);
    void add(const Diagnosis &other);
};

} // namespace gresdeck
