#pragma once

#include "kubernetes/helm/warnings.h"

namespace gresdeck::helm {

/// Kind::Text stands for any scalar.
void checkKind(const Value &value, const QString &name, Value::Kind wanted, Warnings &warnings);

/// The spelling and the kind of the known keys, also in definitions that are not enabled.
void checkShapes(const Value &root, Warnings &warnings);

} // namespace gresdeck::helm
