#pragma once

#include "base/finding.h"
#include "slurm/node.h"

#include <QRegularExpression>

namespace gresdeck::diagnosis {

/// A reason for which a node takes no jobs, as far as sinfo tells.
struct NodeCause {
    QString id;
    Severity severity = Severity::Error;
    QRegularExpression state;  ///< For the state with its marks. An empty pattern matches all.
    QRegularExpression reason; ///< Likewise.
    QString brief;             ///< Empty where the reason says it best.
    QString title;             ///< %1 is the nodes. It lacks the full stop, as the GPUs are still to follow.
    QString explanation;
    QStringList fixes;
    bool endsByResuming = true; ///< That is its first fix.

    /// Rewrites a finding with what the reason says beyond the cause. `where` names the nodes.
    void (*particularise)(Finding &, const slurm::Node &, const QString &where) = nullptr;
};

/// None for a node that is in service.
const NodeCause *causeOf(const slurm::Node &node);

/// That cause, and then those that it would hide.
QList<const NodeCause *> causesOf(const slurm::Node &node);

/// The Xid that its reason names, or 0.
int xidInReasonOf(const slurm::Node &node);

QStringList namesOf(const QList<const slurm::Node *> &nodes);

/// Their host list, or their number where that would be long.
QString placeOf(const QList<const slurm::Node *> &nodes);

/// It is as particular as the nodes have in common, and has no request yet.
Finding describe(const NodeCause &cause, const QList<const slurm::Node *> &nodes);

/// Completes a title with the GPUs that the nodes cost.
QString withLoss(const QString &title, const QList<const slurm::Node *> &nodes);

/// What to tell somebody who may act on the finding.
QString requestAboutNodes(const Finding &finding);

} // namespace gresdeck::diagnosis
