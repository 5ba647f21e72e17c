#pragma once

#include <QDateTime>
#include <QString>

#include <array>
#include <optional>

namespace gresdeck::telemetry {

enum class Metric { Utilization, Memory, Temperature, Power };
inline constexpr std::array allMetrics{Metric::Utilization, Metric::Memory, Metric::Temperature,
                                       Metric::Power};

/// A figure is absent where the driver prints a placeholder such as [N/A].
struct GpuSample {
    QString node;
    QString uuid;
    QString name;
    int index = 0; ///< nvidia-smi's, which restarts at 0 inside each job on a node that confines devices.
    QDateTime takenAt;
    std::optional<double> utilization;
    std::optional<double> memoryUsedMib;
    std::optional<double> memoryTotalMib;
    std::optional<double> temperatureC;
    std::optional<double> powerWatts;
    std::optional<double> powerLimitWatts;

    QString key() const { return node + u'/' + (uuid.isEmpty() ? QString::number(index) : uuid); }
    QString label() const { return node + u'/' + QString::number(index); }

    /// In the unit that charts and text use: %, GiB, °C or W.
    std::optional<double> value(Metric metric) const;

    /// The most that the metric can reach, where that is known.
    std::optional<double> ceiling(Metric metric) const;
};

QString metricName(Metric metric);

/// "94%", "71.2 GiB", "68 °C" or "612 W".
QString metricText(Metric metric, std::optional<double> value);

} // namespace gresdeck::telemetry
