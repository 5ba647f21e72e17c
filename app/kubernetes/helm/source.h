#pragma once

#include "kubernetes/helm/warnings.h"
#include "kubernetes/helm/yaml.h"

namespace gresdeck::helm {

/// The file as UTF-8, with every line ended by a line feed. Lines keep their numbers.
[[nodiscard]] Result<QByteArray> sourceOf(const File &file, Warnings &warnings);

/// "values.yaml:12: cause"
tl::unexpected<Error> refusal(const Origin &origin, const QString &cause, const QString &advice = {});

} // namespace gresdeck::helm
