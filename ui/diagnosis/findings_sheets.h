#pragma once

#include "cluster/gpu_alerts.h"

class QWidget;

namespace gresdeck {
class GpuHealthChecker;
}

namespace gresdeck::ui {

class FindingsPanel;
class Sheet;

/// The first in full, and the others folded. The sheet is not open yet, and its main button is hidden.
Sheet *makeFindingsSheet(Cluster &cluster, const QString &title, const QList<Finding> &findings,
                         QWidget *parent);

/// Its buttons lead on through the panel's signals.
void showGpuFinding(const GpuHealthChecker &checker, const Finding &finding, FindingsPanel *panel);

void showUnchecked(const QList<Unchecked> &notChecked, QWidget *parent);
void offerThresholds(GpuAlerts &alerts, QWidget *parent);

} // namespace gresdeck::ui
