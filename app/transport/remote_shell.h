#pragma once

#include "base/command.h"
#include "base/result.h"

namespace gresdeck {

/// The line to give to an account's login shell, which may be bash, zsh, tcsh or fish. It prints
/// `marker` on each stream just before the command starts.
[[nodiscard]] Result<QByteArray> loginShellLine(const Command &command, const QByteArray &marker,
                                                bool hasPty);

/// Drops what a chatty profile prints before the marker.
class PreambleFilter
{
public:
    /// With an empty marker, everything passes.
    explicit PreambleFilter(QByteArray marker) : m_marker(std::move(marker)) {}

    QByteArray pass(const QByteArray &bytes);
    bool hasStarted() const { return m_marker.isEmpty(); }

    /// The end of what was dropped. If the command never started, this says why.
    QByteArray preamble() const { return m_preamble; }

private:
    QByteArray m_marker;
    QByteArray m_preamble;
};

} // namespace gresdeck
