#pragma once

#include "base/result.h"

#include <QVariant>

// Small settings that belong to no cluster. A write is atomic, and never replaces a damaged file.
namespace gresdeck {

QVariant preference(const QString &key);
void setPreference(const QString &key, const QVariant &value);

[[nodiscard]] Result<> checkPreferences();

} // namespace gresdeck
