#pragma once

#include "ssh/config/host.h"

#include <QVersionNumber>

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

/// The user's ssh program. Fails where there is none.
[[nodiscard]] Result<QString> findOpenSsh();

/// Corrects the name, user, port and proxy of `ours` by "ssh -G", which understands all of its own version's
/// configuration, and adds the ControlPath.
[[nodiscard]] Result<Host> resolveWithOpenSsh(const Destination &destination, Host ours);

/// Null where there is no ssh program.
QVersionNumber openSshVersion();

/// Whether it puts "(user@host)" before a server's prompt, as it does from version 8.5 on.
bool openSshMarksServerPrompts();

} // namespace gresdeck::ssh
