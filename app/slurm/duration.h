#pragma once

#include <QString>

#include <chrono>
#include <optional>

// Durations as people type them. Every field and option that takes one reads it here.
namespace gresdeck::slurm {

inline constexpr std::chrono::seconds unlimited = std::chrono::seconds::max();

/// As we print it ("10m", "2h 05m", "1d 3h"), in words ("1.5 hours"), or in one of Slurm's notations, where a
/// bare number counts minutes ("90", "5:30", "1:30:00", "1-12", "1-12:00", "1-12:00:00").
std::optional<std::chrono::seconds> readDuration(const QString &text);

/// A duration, or `unlimited` for our words for that and for Slurm's, which include "0" and "-1". "+2h" and
/// "-30m" change the `current` limit, and mean nothing without one. The result is never zero or less.
std::optional<std::chrono::seconds> readTimeLimit(const QString &text,
                                                  std::optional<std::chrono::seconds> current = {});

/// For Slurm's commands: "1-12:00:00", "00:10:00" or "UNLIMITED".
QString slurmDuration(std::chrono::seconds duration);

} // namespace gresdeck::slurm
