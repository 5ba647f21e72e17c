#pragma once

#include <QDateTime>
#include <QString>

#include <chrono>
#include <optional>

namespace gresdeck {

/// What stands in a cell whose value the cluster did not report.
QString unknownText();

QString countText(std::optional<qint64> count);
QString durationText(std::optional<std::chrono::seconds> duration);
QString memoryText(std::optional<qint64> mebibytes);
QString timeText(const QDateTime &time);

/// "5m ago", to one unit.
QString agoText(const QDateTime &time, const QDateTime &now = QDateTime::currentDateTimeUtc());

/// "used / total"
QString fractionText(const QString &used, const QString &total);

/// Replaces control and direction-changing characters, so that text from a cluster stays on its line
/// and cannot steer a terminal.
QString oneLine(QString text);

/// A key that sorts as people do: "gpu-9" before "gpu-10", whatever the case.
QString naturalKey(QStringView text);

} // namespace gresdeck
