#pragma once

#include "ssh/config/host.h"

#include <QVersionNumber>

// What the user's ssh program can tell without connecting.
namespace gresdeck::ssh {

/// Fails where there is none.
[[nodiscard]] Result<QString> findOpenSsh();

/// Corrects the name, user, port and proxy of `ours` by "ssh -G", which understands all of its own version's
/// configuration, and adds the ControlPath.
[[nodiscard]] Result<Host> resolveWithOpenSsh(const Destination &destination, Host ours);

/// Null where there is none.
QVersionNumber openSshVersion();

/// Whether it puts "(user@host)" before a server's prompt, as it does from version 8.5 on.
bool openSshMarksServerPrompts();

} // namespace gresdeck::ssh
