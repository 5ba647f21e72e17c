#pragma once

#include "kubernetes/helm/warnings.h"

namespace gresdeck::values {

/// Kind::Text stands for any scalar.
void checkKind(const Value &value, const QString &name, Value::Kind wanted, Complaints &complaints);

/// The spelling and the kind of the known keys, also in definitions that are not enabled.
void checkShapes(const Value &root, Complaints &complaints);

} // namespace gresdeck::values
