#pragma once

#include "cluster/cluster.h"

namespace gresdeck::ui {

// Each opens the sheet that reviews the change, from a new look at the cluster.
void scaleNodeSet(Cluster &cluster, const QString &name, QWidget *parent);

/// Instead of a workload's key, the name of one of its pods will do.
void restartWorkload(Cluster &cluster, const QString &key, QWidget *parent);

void restartWorker(Cluster &cluster, const QString &pod, QWidget *parent);
void reconfigureSlurm(Cluster &cluster, QWidget *parent);

/// Asks for a release of Slurm, and shows what stands in the way of upgrading to it.
void checkUpgrade(Cluster &cluster, QWidget *parent);

} // namespace gresdeck::ui
