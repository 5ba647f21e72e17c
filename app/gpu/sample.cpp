#include "gpu/sample.h"

#include "base/text.h"
#include "base/tr.h"

#include <QLocale>

namespace gresdeck::gpu {
namespace {

std::optional<double> gibibytes(std::optional<double> mebibytes)
{
    return mebibytes ? std::optional(*mebibytes / 1024) : std::nullopt;
}

} // namespace

std::optional<double> GpuSample::value(Metric metric) const
{
    return std::array{utilization, gibibytes(memoryUsedMib), temperatureC, powerWatts}[size_t(metric)];
}

std::optional<double> GpuSample::ceiling(Metric metric) const
{
    using Limits = std::array<std::optional<double>, allMetrics.size()>;
    return Limits{100, gibibytes(memoryTotalMib), std::nullopt, powerLimitWatts}[size_t(metric)];
}

QString metricName(Metric metric)
{
    return std::array{Tr::tr("Utilisation"), Tr::tr("Memory"), Tr::tr("Temperature"),
                      Tr::tr("Power")}[size_t(metric)];
}

QString metricText(Metric metric, std::optional<double> value)
{
    if (!value)
        return unknownText();
    const std::array forms{Tr::tr("%1%"), Tr::tr("%1 GiB"), Tr::tr("%1 °C"), Tr::tr("%1 W")};
    return forms[size_t(metric)].arg(QLocale().toString(*value, 'f', metric == Metric::Memory ? 1 : 0));
}

QStringList throttleNames(Throttles throttles)
{
    static constexpr std::array byBit{"gpu_idle",
                                      "applications_clocks_setting",
                                      "sw_power_cap",
                                      "hw_slowdown",
                                      "sync_boost",
                                      "sw_thermal_slowdown",
                                      "hw_thermal_slowdown",
                                      "hw_power_brake_slowdown",
                                      "display_clocks_setting"};
    QStringList names;
    for (size_t bit = 0; bit < byBit.size(); ++bit) {
        if (throttles.testFlag(Throttle(1U << bit)))
            names << QLatin1StringView(byBit[bit]);
    }
    return names;
}

} // namespace gresdeck::gpu
