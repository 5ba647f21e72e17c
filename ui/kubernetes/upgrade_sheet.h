#pragma once

class QWidget;

namespace gresdeck {
class Cluster;
}

namespace gresdeck::ui {

/// Asks for a release of Slurm, and shows in a sheet what stands in the way of upgrading to it.
void checkUpgrade(Cluster &cluster, QWidget *parent);

} // namespace gresdeck::ui
