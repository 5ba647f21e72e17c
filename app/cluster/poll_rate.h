#pragma once

#include <QStringList>

#include <array>
#include <chrono>
#include <optional>

namespace gresdeck {

/// How often a cluster's controller may be polled.
enum class PollRate { Shared, Dedicated, Strict, Manual };
inline constexpr std::array allPollRates{PollRate::Shared, PollRate::Dedicated, PollRate::Strict,
                                         PollRate::Manual};

/// The rests between two reads of each list. Without one, it is read only on request.
struct Intervals {
    std::optional<std::chrono::milliseconds> jobs;
    std::optional<std::chrono::milliseconds> nodes;
};
Intervals intervalsOf(PollRate pollRate, bool isAttended);

/// In the order of the enumeration.
QStringList pollRateTexts();

} // namespace gresdeck
