#pragma once

#include <QString>

namespace gresdeck::batch {

/// The lines that have gone, as "12 - text", and those that are new, as "12 + text". Each has its number in
/// its own script.
QString differenceText(const QString &before, const QString &after);

} // namespace gresdeck::batch
