#pragma once

#include <QStringList>

namespace gresdeck::bundle {

/// What stands in the place of a secret.
inline constexpr char mask[] = "[masked]";

/// The text without its tokens, passwords and private keys. They are known by their names or their shapes,
/// so one with neither stays. A value that is masked in one place is masked in all, unless it has fewer than
/// six characters. Masking twice changes nothing more.
QString masked(const QString &text);

/// The same for several texts: a value that is masked in one is masked in all.
QStringList maskedTogether(const QStringList &texts);

} // namespace gresdeck::bundle
