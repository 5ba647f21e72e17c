#pragma once

class QPushButton;
class QString;
class QWidget;

namespace gresdeck {
class Cluster;
}

namespace gresdeck::ui {

/// Runs the cluster's checks at once, and shows them in a sheet. The cluster may be closed.
void showClusterCheck(Cluster &cluster, QWidget *parent);

/// A button that does so, with `host` as the sheet's parent.
QPushButton *makeCheckButton(const QString &name, Cluster &cluster, QWidget *host);

} // namespace gresdeck::ui
