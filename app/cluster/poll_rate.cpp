#include "cluster/poll_rate.h"

#include "base/tr.h"

using namespace std::chrono_literals;

namespace gresdeck {

Intervals intervalsOf(PollRate pollRate, bool isAttended)
{
    if (pollRate == PollRate::Manual)
        return {};
    if (pollRate == PollRate::Strict || !isAttended)
        return {120s, 120s}; // One command a minute.
    return pollRate == PollRate::Dedicated ? Intervals{5s, 5s} : Intervals{15s, 30s};
}

QStringList pollRateTexts()
{
    return {Tr::tr("Shared cluster: jobs every 15 s"), Tr::tr("Dedicated cluster: every 5 s"),
            Tr::tr("Strict site: every 2 min"), Tr::tr("Manual: only on F5")};
}

} // namespace gresdeck
