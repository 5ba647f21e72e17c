#pragma once

#include <QDateTime>
#include <QStringList>

#include <array>
#include <optional>

namespace gresdeck::gpu {

enum class Metric { Utilization, Memory, Temperature, Power };
inline constexpr std::array allMetrics{Metric::Utilization, Metric::Memory, Metric::Temperature,
                                       Metric::Power};

/// Why the clocks are held down, in NVML's bits, which nvidia-smi and DCGM both report.
enum class Throttle : quint32 {
    Idle = 0x1,
    ApplicationClocks = 0x2,
    PowerCap = 0x4,         ///< A healthy GPU at full load reports this too.
    HardwareSlowdown = 0x8, ///< Comes with HardwareThermal or PowerBrake.
    SyncBoost = 0x10,
    SoftwareThermal = 0x20,
    HardwareThermal = 0x40,
    PowerBrake = 0x80,
    DisplayClocks = 0x100,
};
Q_DECLARE_FLAGS(Throttles, Throttle)
Q_DECLARE_OPERATORS_FOR_FLAGS(Throttles)

struct GpuProcess {
    qint64 pid = 0;
    QString name;
    std::optional<double> memoryMib;
};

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
    std::optional<double> smClockMhz;
    std::optional<double> smClockMaxMhz;
    std::optional<Throttles> throttles;
    std::optional<qint64> eccUncorrected; ///< Since the driver was loaded.
    std::optional<qint64> eccUncorrectedLifetime;
    std::optional<qint64> eccCorrected;
    std::optional<qint64> eccCorrectedLifetime;
    std::optional<qint64> remappedRows; ///< After uncorrectable errors.
    std::optional<bool> isRemapPending;
    std::optional<bool> hasRemapFailed;
    QString busId; ///< As nvidia-smi writes it: "00000000:3B:00.0".
    std::optional<bool> isMig;
    QStringList migSlices; ///< Their profiles, such as "3g.40gb".
    std::optional<QList<GpuProcess>> processes;
    bool isLost = false;                   ///< The driver cannot reach it, so it has no figures.
    std::optional<QString> recoveryAction; ///< What the driver asks for, such as "Reset". Empty for nothing.
    bool hasNodeIndex = false;             ///< Its index is known to count all GPUs of the node.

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

/// As nvidia-smi names them: "sw_power_cap", "hw_thermal_slowdown"…
QStringList throttleNames(Throttles throttles);

} // namespace gresdeck::gpu
