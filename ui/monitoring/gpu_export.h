#pragma once

#include "base/time_span.h"
#include "gpu/history.h"

class QWidget;

// Each asks for a file, and says so if that cannot be written. What is saved is what showed when it asked.
namespace gresdeck::ui {

class GpuCharts;

/// `name` is the file's, without its ending.
void exportCharts(GpuCharts &charts, const QString &name, const QString &caption);
void exportSamples(QWidget *parent, const QString &name, const gpu::GpuHistory &history,
                   const TimeSpan &span);

} // namespace gresdeck::ui
