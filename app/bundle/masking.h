#pragma once

#include <QString>

namespace gresdeck::bundle {

/// What stands in the place of a secret.
inline constexpr char mask[] = "[masked]";

/// The text without its tokens, passwords and private keys. They are known by their names or their shapes,
/// so one with neither stays. Masking twice changes nothing more.
QString masked(const QString &text);

} // namespace gresdeck::bundle
