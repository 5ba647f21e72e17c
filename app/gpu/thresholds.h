#pragma once

#include "base/result.h"

#include <QList>

namespace gresdeck::gpu {

/// Where a figure becomes a finding. Times are in seconds, and the rest in percent.
struct Thresholds {
    int startUp = 15 * 60;
    int idleBelow = 5;
    int idleFor = 10 * 60;
    int lagBy = 20;
    int lagFor = 5 * 60;
    int slowClockBelow = 50;
    int throttledFor = 60;
    int memoryFrom = 97;
    int memoryFor = 2 * 60;
    int hangPowerBelow = 35;
    int hangFor = 10 * 60;
    int kernelLogEvery = 5 * 60;

    /// How far back the rules look.
    std::chrono::seconds longest() const
    {
        return std::chrono::seconds(std::max({idleFor, lagFor, memoryFor, hangFor}));
    }

    bool operator==(const Thresholds &) const = default;
};

/// One of them, for the form and for the preferences.
struct Threshold {
    int Thresholds::*value;
    QString key;
    QString label;
    bool isTime = false;
    int least = 1;

    [[nodiscard]] Result<int> read(const QString &text) const;
};
QList<Threshold> allThresholds();

/// "idleFor=300 lagBy=10": only those that differ from the defaults, which may then still improve.
QString toText(const Thresholds &thresholds);

/// What is missing or out of range gets its default.
Thresholds thresholdsFrom(const QString &text);

} // namespace gresdeck::gpu
