#pragma once

#include "cluster/cluster.h"

class QAction;
class QWidget;

namespace gresdeck::ui {

/// The ways to run the user's finished jobs among `jobs` again, the likeliest first. Each opens a review.
/// They are children of `parent`, and the caller deletes them when the selection changes.
QList<QAction *> makeResubmitActions(Cluster &cluster, const std::vector<slurm::Job> &jobs, QWidget *parent);

} // namespace gresdeck::ui
