#pragma once

#include "gpu/history.h"
#include "widgets/detail_pane.h"

namespace gresdeck::ui {

QList<Fact> factsOf(const gpu::GpuUsage &usage);

} // namespace gresdeck::ui
