#pragma once

#include "kubernetes/helm/warnings.h"

namespace gresdeck::helm {

/// Kind::Text stands for any scalar.
void checkKind(const Value &value, const QString &name, Value::Kind wanted, Warnings &complaints);

/// The spelling and the kind of the known keys, also in definitions that are not enabled.
void checkShapes(const Value &root, Warnings &complaints);

} // namespace gresdeck::helm
