#pragma once

#include <QTimeZone>

namespace gresdeck {

/// For making a QDateTime. Qt 6.8 deprecates the older form, and Qt 6.4 lacks the newer.
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
constexpr auto utcZone = QTimeZone::UTC;
#else
constexpr auto utcZone = Qt::UTC;
#endif

} // namespace gresdeck
