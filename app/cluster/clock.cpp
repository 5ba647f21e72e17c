#include "cluster/clock.h"

using std::chrono::milliseconds;

namespace gresdeck {

Clock &Clock::standard()
{
    static Clock clock;
    return clock;
}

bool Clock::isWithin(milliseconds age, std::optional<TimePoint> time) const
{
    return time && std::chrono::floor<milliseconds>(now() - *time) < age;
}

void Clock::skip(milliseconds duration)
{
    m_skipped += duration;
    emit skipped(duration);
}

ClockTimer::ClockTimer(const Clock &clock)
{
    setSingleShot(true);
    setTimerType(Qt::PreciseTimer);
    connect(&clock, &Clock::skipped, this, [this](milliseconds duration) {
        if (isActive())
            start(std::max(milliseconds(0), remainingTimeAsDuration() - duration));
    });
}

} // namespace gresdeck
