#pragma once

class QBoxLayout;

namespace gresdeck {
class Cluster;
}

namespace gresdeck::ui {

/// Adds to the header who we are on the cluster, once that is known, and a warning if kubectl has made us
/// root.
void addIdentity(QBoxLayout &header, const Cluster &cluster);

} // namespace gresdeck::ui
