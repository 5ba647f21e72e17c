#pragma once

#include "cluster/gpu_alarms.h"

class QWidget;

namespace gresdeck::ui {

class FindingsPanel;

/// Its buttons lead on through the panel's signals.
void showFinding(const Finding &finding, const Snapshot<telemetry::GpuSample> &gpus, FindingsPanel *panel);

void showUnchecked(const QList<Unchecked> &notChecked, QWidget *parent);
void offerThresholds(GpuAlarms &alarms, QWidget *parent);

} // namespace gresdeck::ui
