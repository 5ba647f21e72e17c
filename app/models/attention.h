#pragma once

#include "models/overview.h"

// How findings appear in the overview's list of what needs attention.
namespace gresdeck {

slurm::Tone toneOf(Severity severity);

/// Names the finding's jobs, or else its nodes, and leads to them.
Figure placeOf(const Finding &finding);

/// Cause and place. The link of a cause has its index in `findings`, and that of the rest has none.
FigureRows attentionRows(const QList<Finding> &findings,
                         const std::function<Figure(const Finding &)> &place = placeOf,
                         qsizetype most = mostFigureRows);

} // namespace gresdeck
