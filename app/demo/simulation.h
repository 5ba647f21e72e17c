#pragma once

#include "transport/run.h"

#include <QDateTime>
#include <QHash>

namespace gresdeck::demo {

/// A small cluster that exists only here. It answers the Slurm commands that the product sends, in
/// Slurm's own formats, and is no general emulator.
class Simulation
{
public:
    struct Job {
        int number = 0;
        QString name;
        QString user;
        QString partition;
        QString nodeList; ///< Empty while it waits.
        int gpusPerNode = 0;
        int minutesRun = 0;
        int hoursAllowed = 0;
        QString reason;
        QString arrayId;

        QString id() const { return arrayId.isEmpty() ? QString::number(number) : arrayId; }
        QStringList nodes() const;
    };

    Simulation();

    static QString user() { return "you"; }

    /// Handles squeue, sinfo, scontrol and scancel.
    Reply answer(const Command &command);

    /// By its number or its ID.
    const Job *findJob(const QString &id) const;

private:
    struct Node {
        QString name;
        QString partition;
        QString reason;
        QDateTime reasonAt;
        bool isDown = false;
    };
    using Record = QHash<QString, QString>;

    Record record(const Job &job) const;
    Record record(const Node &node) const;
    Reply listJobs(const QStringList &arguments) const;
    Reply listNodes(const QStringList &arguments) const;
    Reply showJob(const QString &id) const;
    Reply updateNodes(const QStringList &arguments);

    QDateTime m_bornAt = QDateTime::currentDateTimeUtc();
    std::vector<Job> m_jobs;
    std::vector<Node> m_nodes;
};

/// The rest of the argument that starts with `prefix`.
QString optionValue(const QStringList &arguments, const QString &prefix);

} // namespace gresdeck::demo
