#pragma once

#include "cluster/gpu_alerts.h"

class QPushButton;
class QWidget;

namespace gresdeck::ui {

class Sheet;

/// The first in full, and the others folded. The sheet is not open yet, and its main button is hidden.
Sheet *makeFindingsSheet(Cluster &cluster, const QString &title, const QList<Finding> &findings,
                         QWidget *parent, const QList<Unchecked> &notChecked = {});

/// Runs the cluster's checks at once, and shows them in a sheet. The cluster may be closed.
void showClusterCheck(Cluster &cluster, QWidget *parent);

/// A button that does so, with `host` as the sheet's parent.
QPushButton *makeCheckButton(const QString &name, Cluster &cluster, QWidget *host);

void offerThresholds(GpuAlerts &alerts, QWidget *parent);

} // namespace gresdeck::ui
