#pragma once

#include "batch/retry.h"
#include "cluster/cluster.h"

class QAction;
class QWidget;

namespace gresdeck::ui {

/// Finds what the jobs ran, and has the user settle what is not certain: which script counts where its file
/// has changed, and how arguments are split. If they back out, the answer is empty.
void prepareRetries(Cluster &cluster, const QList<batch::Retry> &retries, QWidget *parent, QObject *context,
                    const Handler<QList<batch::Proposal>> &handler);

/// Opens a job in the form. Of an array, only `tasks` are to run again.
using EditJob = std::function<void(const slurm::Job &job, const QStringList &tasks)>;

/// The ways to run the user's finished jobs among `jobs` again, the likeliest first. Each opens a review, or
/// calls `edit`. They are children of `parent`, and the caller deletes them when the selection changes.
QList<QAction *> makeResubmitActions(Cluster &cluster, const std::vector<slurm::Job> &jobs, QWidget *parent,
                                     const EditJob &edit = {});

} // namespace gresdeck::ui
