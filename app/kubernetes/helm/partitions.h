#pragma once

#include "kubernetes/helm/preview.h"
#include "kubernetes/helm/warnings.h"

namespace gresdeck::helm {

/// Those under compute.partitions, and then one for each definition, unless autoPartition is off.
QList<Partition> partitionsOf(const Value &compute, const QList<Definition> &definitions,
                              Warnings &complaints);

} // namespace gresdeck::helm
