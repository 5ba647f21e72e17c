#pragma once

#include "base/plan.h"
#include "batch/origin.h"
#include "cluster/cluster.h"

namespace gresdeck {

/// All that is known of a submission before it is sent.
struct Review {
    slurm::Submission submission;
    Plan plan; ///< Its consequences say where the script came from, and when the job would start.
    QDateTime expectedStart;
    QStringList warnings;
    QStringList missingFolders; ///< For its logs.

    /// The test finds no nodes for it now. That includes nodes that are only drained, for which sbatch would
    /// still queue the job.
    std::optional<Error> doubt;
};

/// Checks each, and runs sbatch --test-only once for each, in turn. Fails if Slurm rejects one.
void reviewSubmissions(Cluster &cluster, const QList<batch::Proposal> &proposals, QObject *context,
                       const Handler<QList<Review>> &handler);

/// Through an ActionRunner, unless there are none.
void createFolders(Cluster &cluster, const QStringList &folders, QObject *context, const Handler<> &handler);

/// Sends it through an ActionRunner, has the history remember it, and gives the job's ID.
void submit(Cluster &cluster, const Review &review, QObject *context, const Handler<QString> &handler);

/// Calls `step(item, handler)` for each item, one after the other, and stops at the first failure.
template <typename Output, typename Input, typename Step>
void inTurn(const QList<Input> &items, const Step &step, const Handler<QList<Output>> &handler,
            QList<Output> done = {})
{
    if (done.size() == items.size())
        return handler(done);
    step(items[done.size()], [=](const Result<Output> &result) {
        if (!result)
            return handler(failure(result.error()));
        inTurn(items, step, handler, done + QList{*result});
    });
}

} // namespace gresdeck
