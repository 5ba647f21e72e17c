#include "gpu/thresholds.h"

#include "base/tr.h"

namespace gresdeck::gpu {

Result<int> Threshold::read(const QString &text) const
{
    const int most = isTime ? 6 * 3600 : 100;
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (isNumber && number >= least && number <= most)
        return number;
    return failure(ErrorKind::Input,
                   Tr::tr("“%1” must be a whole number from %2 to %3.").arg(label).arg(least).arg(most));
}

QList<Threshold> allThresholds()
{
    using T = Thresholds;
    const int twoSamples = 4;
    return {
        {&T::startUp, "startUp", Tr::tr("No alerts in a job's first"), true, 0},
        {&T::kernelLogEvery, "kernelLogEvery", Tr::tr("Read the kernel log every"), true, 10},
        {&T::idleBelow, "idleBelow", Tr::tr("Idle: utilisation below")},
        {&T::idleFor, "idleFor", Tr::tr("Idle: for at least"), true, twoSamples},
        {&T::lagBy, "lagBy", Tr::tr("Straggler: behind the job's median by")},
        {&T::lagFor, "lagFor", Tr::tr("Straggler: for at least"), true, twoSamples},
        {&T::slowClockBelow, "slowClockBelow", Tr::tr("Power cap: share of maximum clock below")},
        {&T::throttledFor, "throttledFor", Tr::tr("Heat or power: throttled for at least"), true, twoSamples},
        {&T::memoryFrom, "memoryFrom", Tr::tr("Memory: nearly full from")},
        {&T::memoryFor, "memoryFor", Tr::tr("Memory: for at least"), true, twoSamples},
        {&T::hangPowerBelow, "hangPowerBelow", Tr::tr("Hang: share of power limit below")},
        {&T::hangFor, "hangFor", Tr::tr("Hang: with a silent log, for at least"), true, twoSamples},
    };
}

QString toText(const Thresholds &thresholds)
{
    QStringList words;
    for (const Threshold &threshold : allThresholds()) {
        if (thresholds.*threshold.value != Thresholds().*threshold.value)
            words << threshold.key + u'=' + QString::number(thresholds.*threshold.value);
    }
    return words.join(u' ');
}

Thresholds thresholdsFrom(const QString &text)
{
    Thresholds thresholds;
    for (const Threshold &threshold : allThresholds()) {
        const QString rest = QString(u' ' + text).section(u' ' + threshold.key + u'=', 1);
        if (const Result<int> value = threshold.read(rest.section(u' ', 0, 0)))
            thresholds.*threshold.value = *value;
    }
    return thresholds;
}

} // namespace gresdeck::gpu
