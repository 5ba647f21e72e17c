#pragma once

#include "gpu/live/source.h"

class QImage;
class QWidget;

namespace gresdeck {
class Cluster;
}

namespace gresdeck::ui {

/// The charts belong to Monitoring, which builds on this library. So the window hands in what draws them.
using ChartPainter = void (*)(const gpu::GpuHistory &history, const QString &caption, QWidget *context,
                              const std::function<void(const QImage &)> &then);
void setBundleCharts(ChartPainter painter);

/// Gathers a support bundle, shows what is in it, and saves it. The topic is `{.job = job}`,
/// `{.nodes = names}`, or `{}` for the cluster. A view that is watching those GPUs passes its `samples`.
void offerBundle(Cluster &cluster, const GpuSubject &topic, QWidget *parent,
                 const gpu::GpuHistory &samples = {});

} // namespace gresdeck::ui
