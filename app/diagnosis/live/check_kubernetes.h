#pragma once

#include "diagnosis/live/explain.h"

// The Kubernetes side of the questions. It needs neither Slurm nor the login node.
namespace gresdeck {

/// Each puts its findings, which tend to be the causes, before Slurm's. A plain cluster has none.
void addKubernetes(Cluster &cluster, const Diagnosis &ofSlurm, QObject *context, const Explained &then);
void addWorker(Cluster &cluster, const slurm::Node &node, const Diagnosis &ofSlurm, QObject *context,
               const Explained &then);

/// For a worker of which Slurm says nothing: because its list lacks the node, or because there is no list.
void explainWorker(Cluster &cluster, const QString &name, bool isUnlisted, QObject *context,
                   const Explained &then);

} // namespace gresdeck
