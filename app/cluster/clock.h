#pragma once

#include <QTimer>

#include <chrono>
#include <optional>

namespace gresdeck {

/// The steady time by which a cluster rests between requests. A test can skip ahead instead of waiting.
class Clock : public QObject
{
    Q_OBJECT

public:
    using TimePoint = std::chrono::steady_clock::time_point;

    /// For the clusters that are given no other.
    static Clock &standard();

    TimePoint now() const { return std::chrono::steady_clock::now() + m_skipped; }

    /// Whether the time is set, and less than `age` ago.
    bool isWithin(std::chrono::milliseconds age, std::optional<TimePoint> time) const;

    void skip(std::chrono::milliseconds duration);

signals:
    void skipped(std::chrono::milliseconds duration);

private:
    std::chrono::milliseconds m_skipped{0};
};

/// A single-shot timer that goes by a Clock.
class ClockTimer : public QTimer
{
public:
    explicit ClockTimer(const Clock &clock);
};

} // namespace gresdeck
