#pragma once

#include "base/utc_zone.h"

#include <QDateTime>
#include <QList>

namespace gresdeck {

/// The time that a chart shows, in milliseconds since the epoch.
struct TimeSpan {
    qint64 from = 0;
    qint64 to = 1;

    qint64 length() const { return to - from; }
    QDateTime start() const { return QDateTime::fromMSecsSinceEpoch(from, utcZone); }
    QDateTime end() const { return QDateTime::fromMSecsSinceEpoch(to, utcZone); }

    /// From 0 at its start to 1 at its end, and back.
    double shareOf(double time) const { return (time - double(from)) / double(length()); }
    qint64 at(double share) const { return from + qRound64(share * double(length())); }

    /// `factor` times as long, with `pivot` staying where it is on the screen.
    TimeSpan zoomed(double factor, qint64 pivot) const;

    /// Long enough to hold a few samples, and moved or cut to lie inside `bounds`.
    TimeSpan within(const TimeSpan &bounds) const;

    struct Tick {
        qint64 at = 0;
        QString text;
    };

    /// At most `most` round times of the local day.
    QList<Tick> ticks(int most) const;

    bool operator==(const TimeSpan &) const = default;
};

} // namespace gresdeck
