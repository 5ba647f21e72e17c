#include "gpu/sample.h"

#include "base/text.h"
#include "base/tr.h"

#include <QLocale>

namespace gresdeck::gpu {

std::optional<double> GpuSample::value(Metric metric) const
{
    const MetricInfo &info = infoOf(metric);
    const std::optional<double> &figure = this->*info.value.member;
    return figure ? std::optional(*figure / info.divisor) : std::nullopt;
}

std::optional<double> GpuSample::ceiling(Metric metric) const
{
    const MetricInfo &info = infoOf(metric);
    const std::optional<double> figure = info.limit.member ? this->*info.limit.member : std::nullopt;
    return figure ? *figure / info.divisor : info.fixedLimit;
}

const QList<Field> &allFields()
{
    static const QList<Field> all = [] {
        QList<Field> fields;
        for (const MetricInfo &info : metricTable)
            fields << info.value << info.limit;
        fields.removeIf([](const Field &field) { return !field.member; });
        return fields;
    }();
    return all;
}

QString metricName(Metric metric)
{
    return Tr::tr(infoOf(metric).title);
}

QString metricText(Metric metric, std::optional<double> value)
{
    const MetricInfo &info = infoOf(metric);
    return value ? Tr::tr(info.unit).arg(QLocale().toString(*value, 'f', info.decimals)) : unknownText();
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
