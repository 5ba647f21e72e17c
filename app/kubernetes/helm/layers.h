#pragma once

#include "kubernetes/helm/warnings.h"

namespace gresdeck::helm {

/// The label that the chart's base requires to be "production".
inline constexpr char stateLabel[] = "node.coreweave.cloud/state";

struct Layered {
    Value spec; ///< With its layers, and with what all definitions share.
    QStringList layers;
    QStringList unknownLayers; ///< They may be the chart's presets, and then set anything.
};

/// SUNK's merging, which is not Helm's: lists can add up. `budget` is how many values may still be copied,
/// and is shared by all definitions, so that layers cannot multiply a small file without end.
[[nodiscard]] Result<Layered> applyLayers(const Value &root, const QString &name, qint64 &budget,
                                          Warnings &warnings);

/// The required node affinity of a definition or of a pod.
const Value &selectorTerms(const Value &spec);

} // namespace gresdeck::helm
