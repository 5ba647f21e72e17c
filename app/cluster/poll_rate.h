#pragma once

#include <QStringList>

#include <array>
#include <chrono>
#include <optional>

namespace gresdeck {

/// How often a cluster's controller may be polled.
enum class Pace { Shared, Dedicated, Strict, Manual };
inline constexpr std::array allPaces{Pace::Shared, Pace::Dedicated, Pace::Strict, Pace::Manual};

/// The rests between two reads of each list. Without one, it is read only on request.
struct Intervals {
    std::optional<std::chrono::milliseconds> jobs;
    std::optional<std::chrono::milliseconds> nodes;
};
Intervals intervalsOf(Pace pace, bool isAttended);

/// In the order of the enumeration.
QStringList paceTexts();

} // namespace gresdeck
