#pragma once

#include "base/result.h"
#include "kubernetes/helm/value.h"

namespace gresdeck::helm {

/// A scalar by the rules of YAML 1.1, which Helm follows, and which yaml-cpp leaves to its callers. `tag` is
/// "?" for one without quotes or a tag.
[[nodiscard]] Result<Value> readScalar(const std::string &tag, const QString &text);

} // namespace gresdeck::helm
