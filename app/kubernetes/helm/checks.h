#pragma once

#include "kubernetes/helm/layers.h"

namespace gresdeck::helm {

/// The number of GPUs in a gresGpu such as "h100:8". As in Slurm, a type alone means one.
std::optional<qint64> gpusInGres(const QString &gres);

/// What does not depend on the layers.
void checkCompute(const Value &root, Warnings &warnings);
void checkDefinition(const Layered &definition, Warnings &warnings);

} // namespace gresdeck::helm
