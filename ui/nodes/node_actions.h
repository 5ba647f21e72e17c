#pragma once

#include "cluster/cluster.h"

namespace gresdeck::ui {

// Each opens the sheet that reviews the change, with the jobs that it affects.
void proposeDrain(Cluster &cluster, const QStringList &nodes, QWidget *parent);
void proposeResume(Cluster &cluster, const QStringList &nodes, QWidget *parent);
void proposeReboot(Cluster &cluster, const QStringList &nodes, QWidget *parent);
void proposeDown(Cluster &cluster, const QStringList &nodes, QWidget *parent);

/// The first of the partitions is chosen at the start.
void proposePartitionState(Cluster &cluster, const QStringList &partitions, QWidget *parent);

} // namespace gresdeck::ui
