#pragma once

#include "slurm/containers.h"

#include <QHash>

// One command on every node of a job, and what came of it.
namespace gresdeck::slurm {

struct ReadyCommand {
    QString title;
    QString line;
};
QList<ReadyCommand> readyCommands();

constexpr std::chrono::seconds fanOutTimeLimit{60};
constexpr qsizetype fanOutByteLimit = 256 << 10;

/// The steps that run a line of sh once on each node, with all the job's GPUs there: one step for each number
/// of GPUs. Given containers, the line runs in the one of its node. JOB_PIDS lists the job's processes.
QList<Command> fanOutCommands(const Allocation &allocation, const QString &line,
                              const QList<Container> &containers);

struct NodeOutcome {
    enum class End { Unanswered, NoContainer, TimedOut, Cut, Exited };

    End end = End::Unanswered;
    int status = 0;
    QByteArray output; ///< Both streams.

    QString endText() const;
    bool operator==(const NodeOutcome &) const = default;
};

/// Reassembles outcomes from the interleaved lines of one of those steps.
class FanOutReader
{
public:
    /// By node.
    QHash<QString, NodeOutcome> feed(const QByteArray &bytes);

private:
    QByteArray m_partial;
    QHash<QByteArray, QByteArray> m_encodedByRank;
};

struct OutcomeGroup {
    QStringList nodes;
    NodeOutcome outcome;
};

/// The smallest group comes first, so that the odd node does. A node without an outcome is unanswered.
QList<OutcomeGroup> groupOutcomes(const QStringList &nodes, const QHash<QString, NodeOutcome> &outcomes);

} // namespace gresdeck::slurm
