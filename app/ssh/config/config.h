#pragma once

#include "ssh/config/host.h"

// The user's SSH configuration, resolved as OpenSSH would. libssh's own reader differs in many ways and
// starts the ssh program for a jump, so it is never used.
namespace gresdeck::ssh {

/// Whether the commands of "Match exec" are run. They take time, so the main thread skips their blocks.
enum class Commands { Run, Skip };

/// Without a configuration file, reads ~/.ssh/config and the system's. What had to be skipped is added to
/// `warnings`.
[[nodiscard]] Result<Host> resolve(const Destination &destination, Commands commands, QStringList &warnings);

/// The names on Host lines, without patterns.
[[nodiscard]] Result<QStringList> configuredHosts(const QString &configFile);

} // namespace gresdeck::ssh
