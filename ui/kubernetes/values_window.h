#pragma once

class QWidget;

namespace gresdeck {
class Cluster;
}

namespace gresdeck::ui {

/// Shows what SUNK's chart would make of Helm values files. Given a cluster on Kubernetes, it also shows
/// where the running NodeSets differ. The window keeps its files for as long as `parent`'s window and the
/// cluster last.
void openValues(Cluster *cluster, QWidget *parent);

} // namespace gresdeck::ui
