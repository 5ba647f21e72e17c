#pragma once

#include "base/command.h"

#include <functional>

namespace gresdeck {

enum class Risk { Reversible, Destructive };
enum class Subject { Jobs, Nodes };

/// A change to the cluster, described in full before anything runs.
struct Plan {
    QString title;            ///< Names the effect: "Drain 3 nodes".
    QStringList consequences; ///< What the user should know before agreeing.
    QString success;          ///< The outcome, once the command has succeeded.
    Risk risk = Risk::Reversible;
    Subject subject = Subject::Jobs;
    QStringList targets;
    QMap<QString, QString> reasonsSeen; ///< For nodes: each one's drain reason when the plan was made.
    Command command;

    /// For a change whose outcome is in the command's output. It takes the place of `success`.
    std::function<QString(const QByteArray &output)> readSuccess;

    QString successText(const QByteArray &output) const
    {
        return readSuccess ? readSuccess(output) : success;
    }
};

} // namespace gresdeck
