#pragma once

#include "slurm/drain_reasons.h"

// Findings about nodes, from what sinfo says alone.
namespace gresdeck::diagnosis {

/// The Xid that its reason names, or 0.
int xidInReasonOf(const slurm::Node &node);

QStringList namesOf(const QList<const slurm::Node *> &nodes);

/// Their host list, or their number where that would be long.
QString placeOf(const QList<const slurm::Node *> &nodes);

/// It has the details that the nodes have in common, and no request yet.
Finding describe(const slurm::DrainReason &cause, const QList<const slurm::Node *> &nodes);

/// Completes a title with the GPUs that the nodes cost.
QString withLoss(const QString &title, const QList<const slurm::Node *> &nodes);

/// What to tell somebody who may act on the finding.
QString requestAboutNodes(const Finding &finding);

} // namespace gresdeck::diagnosis
