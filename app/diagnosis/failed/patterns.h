#pragma once

#include <QStringList>

// What the lines of a job's log mean. To add a rule, add a row to the table.
namespace gresdeck::diagnosis {

struct Sign {
    /// The weightier first.
    enum class Role {
        Cause,
        Symptom, ///< It is the cause only where the log shows no other.
        Waiting, ///< The ranks are looking for each other, which is well unless nothing follows.
        Note,    ///< It ends no job.
        Echo,    ///< Another process has failed.
    };

    QString id;
    Role role = Role::Cause;
    QString pattern; ///< Without anchors at its start, where labels stand. A group takes the title's %1.
    QString title;
    QString explanation;
    QStringList fixes;
    bool isForAdministrator = false;
    bool mayBeHardware = false;
};

struct SignMatch {
    const Sign *sign = nullptr; ///< Null if the line is none.
    QString subject;            ///< What the pattern has captured.
};

/// The first row that matches.
SignMatch signIn(const QString &line);

const QList<Sign> &signs();

} // namespace gresdeck::diagnosis
