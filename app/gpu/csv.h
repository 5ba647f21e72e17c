#pragma once

#include "base/result.h"
#include "base/time_span.h"
#include "gpu/history.h"

namespace gresdeck {

/// A row for each sample that was taken in the span, by GPU and time. One that stands for several, after
/// thinning, holds their mean. An unknown figure is empty. Replaces the file as a whole, or not at all.
[[nodiscard]] Result<> writeGpuCsv(const QString &path, const gpu::GpuHistory &history, const TimeSpan &span);

} // namespace gresdeck
