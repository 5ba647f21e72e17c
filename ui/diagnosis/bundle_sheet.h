#pragma once

#include "gpu/live/source.h"

class QWidget;

namespace gresdeck {
class Cluster;
}

namespace gresdeck::ui {

/// Gathers a support bundle, shows what is in it, and saves it. The topic is `{.job = job}`,
/// `{.nodes = names}`, or `{}` for the cluster. A view that is watching those GPUs passes its `samples`.
void offerBundle(Cluster &cluster, const GpuSubject &topic, QWidget *parent,
                 const gpu::GpuHistory &samples = {});

} // namespace gresdeck::ui
