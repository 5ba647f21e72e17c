#pragma once

#include "cli/invocation.h"

namespace gresdeck::cli {

struct Verb {
    QString name;
    QString synopsis; ///< Also decides which options it takes.
    QString summary;
    int fewestOperands = 0;
    int mostOperands = 0;
    void (*run)(Invocation &) = nullptr;
    bool needsSlurm = true; ///< Otherwise it also runs on a cluster that failed to open.

    /// What it does without a cluster. Such a verb takes one only for its Kubernetes side, and never logs in.
    int (*runAlone)(const QCommandLineParser &) = nullptr;
};

void declareOptions(QCommandLineParser &parser);
QString helpText();

/// The verb that was asked for, or how its use is wrong. `hasWords` says whether anything followed "--".
[[nodiscard]] Result<Verb> checkUsage(const QCommandLineParser &parser, bool hasWords);

} // namespace gresdeck::cli
