#pragma once

#include "cluster/gpu_alerts.h"

class QWidget;

namespace gresdeck::ui {

class Sheet;

/// The first in full, and the others folded. The sheet is not open yet, and its main button is hidden.
Sheet *makeFindingsSheet(Cluster &cluster, const QString &title, const QList<Finding> &findings,
                         QWidget *parent, const QList<Unchecked> &notChecked = {});

void offerThresholds(GpuAlerts &alerts, QWidget *parent);

} // namespace gresdeck::ui
