#pragma once

#include "base/finding.h"
#include "slurm/node.h"

#include <QRegularExpression>

namespace gresdeck::slurm {

/// A reason for which a node takes no jobs, as far as sinfo tells.
struct DrainReason {
    QString id;
    Severity severity = Severity::Error;
    QRegularExpression state;  ///< For the state with its marks. An empty pattern matches all.
    QRegularExpression reason; ///< Likewise.
    QString brief;             ///< Empty where the reason says it best.
    QString title;             ///< %1 is the nodes. It lacks the full stop, as the GPUs are still to follow.
    QString explanation;
    QStringList fixes;
    bool endsByResuming = true; ///< That is its first fix.
    QString doubt;              ///< Why resuming the node by hand is unlikely to last.
};

/// None for a node that is in service.
const DrainReason *drainReasonOf(const Node &node);

/// That reason, and then those that it would hide.
QList<const DrainReason *> drainReasonsOf(const Node &node);

/// Empty if nothing in its state or reason speaks against it.
QString doubtAboutResuming(const Node &node);

/// Its group is the Xid's number.
const QRegularExpression &xidInReason();

} // namespace gresdeck::slurm
