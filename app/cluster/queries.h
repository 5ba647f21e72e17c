#pragma once

#include "cluster/cluster.h"
#include "slurm/accounting.h"
#include "slurm/node_events.h"
#include "slurm/node_plans.h"
#include "slurm/steps.h"

// What a detail pane or the review of a change asks Slurm once. Destroying the context cancels it. Those for
// a review may have the user log in.
namespace gresdeck {

void readAllocation(Cluster &cluster, const slurm::Job &job, QObject *context,
                    const Handler<slurm::Allocation> &handler);

/// From accounting, or where that has none yet, from the controller.
void readSteps(Cluster &cluster, const slurm::Job &job, QObject *context,
               const Handler<Snapshot<slurm::Step>> &handler);

void readJobsOn(Cluster &cluster, const QString &node, QObject *context,
                const Handler<Snapshot<slurm::Job>> &handler);
void readNodeEvents(Cluster &cluster, const QString &node, QObject *context,
                    const Handler<QList<slurm::NodeEvent>> &handler);

void readRunningSteps(Cluster &cluster, const std::vector<slurm::Job> &jobs, QObject *context,
                      const Handler<Snapshot<slurm::Step>> &handler);
void readPartitions(Cluster &cluster, QObject *context, const Handler<Snapshot<slurm::Partition>> &handler);

/// Fails if the host list names a node that the cluster does not have.
void readNodes(Cluster &cluster, const QString &hostlist, QObject *context,
               const Handler<std::vector<slurm::Node>> &handler);

/// What the plans that take nodes out of service are made from.
struct DrainInputs {
    std::vector<slurm::Node> nodes;
    slurm::JobsOnNodes jobs;
    bool returnsEagerly = true; ///< ReturnToService is 2, or not known.
};
void readDrainInputs(Cluster &cluster, const QString &hostlist, QObject *context,
                     const Handler<DrainInputs> &handler);

/// The same, with ReturnToService, which matters only for setting nodes down.
void readDownInputs(Cluster &cluster, const QString &hostlist, QObject *context,
                    const Handler<DrainInputs> &handler);

} // namespace gresdeck
