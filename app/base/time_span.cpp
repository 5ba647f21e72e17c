#include "base/time_span.h"

#include "base/tr.h"

#include <QLocale>

#include <array>

namespace gresdeck {
namespace {

constexpr qint64 second = 1000, minute = 60 * second, hour = 60 * minute, day = 24 * hour;
constexpr qint64 shortest = 20 * second;

} // namespace

TimeSpan TimeSpan::zoomed(double factor, qint64 pivot) const
{
    factor = std::max(factor, double(shortest) / double(length()));
    return {pivot - qRound64(double(pivot - from) * factor), pivot + qRound64(double(to - pivot) * factor)};
}

TimeSpan TimeSpan::within(const TimeSpan &bounds) const
{
    const qint64 kept = std::min(std::max(length(), shortest), bounds.length());
    const qint64 first = std::clamp(from - (kept - length()) / 2, bounds.from, bounds.to - kept);
    return {first, first + kept};
}

QList<TimeSpan::Tick> TimeSpan::ticks(int most) const
{
    constexpr std::array steps{5 * second,  10 * second, 30 * second, minute,   2 * minute, 5 * minute,
                               10 * minute, 30 * minute, hour,        2 * hour, 6 * hour,   12 * hour,
                               day,         2 * day,     4 * day,     8 * day};
    const qint64 step =
        *std::find_if(steps.begin(), steps.end() - 1, [&](qint64 each) { return length() / each < most; });
    const qint64 offset = start().toLocalTime().offsetFromUtc() * second;

    //: A day on a chart's axis, as a format of QLocale::toString().
    const QString date = Tr::tr("d MMM");
    QList<Tick> ticks;
    for (qint64 time = (from + offset + step - 1) / step * step - offset; time <= to; time += step) {
        const QDateTime local = QDateTime::fromMSecsSinceEpoch(time);
        const QString format = step < minute                                ? QString("HH:mm:ss")
                               : step >= day || local.time() == QTime(0, 0) ? date
                                                                            : QString("HH:mm");
        ticks << Tick{time, QLocale().toString(local, format)};
    }
    return ticks;
}

} // namespace gresdeck
