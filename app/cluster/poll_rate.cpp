#include "cluster/poll_rate.h"

#include "base/tr.h"

using namespace std::chrono_literals;

namespace gresdeck {

Intervals intervalsOf(Pace pace, bool isAttended)
{
    if (pace == Pace::Manual)
        return {};
    if (pace == Pace::Strict || !isAttended)
        return {120s, 120s}; // One command a minute.
    return pace == Pace::Dedicated ? Intervals{5s, 5s} : Intervals{15s, 30s};
}

QStringList paceTexts()
{
    return {Tr::tr("Shared cluster: jobs every 15 s"), Tr::tr("Dedicated cluster: every 5 s"),
            Tr::tr("Strict site: every 2 min"), Tr::tr("Manual: only on F5")};
}

} // namespace gresdeck
