#pragma once

#include "ssh/config/config.h"
#include "ssh/config/target.h"

namespace gresdeck::ssh {

/// The machines to log in to, one through the other, ending with the login node. Only the first may have a
/// ProxyCommand. There are none where this machine is the login node.
struct Route {
    Target target;
    QList<Host> hops;
    QStringList warnings;

    /// The ssh program would start itself without end on this configuration.
    bool hasSelfJump = false;

    /// With Commands::Run it starts programs, and belongs on the pool.
    [[nodiscard]] static Result<Route> plan(const Target &target, Commands commands);

    /// A compute node behind the login node, as the same user and with its keys too.
    [[nodiscard]] Result<Host> onwardTo(const QString &node, Commands commands) const;
};

/// Says in a sentence that these features take the ssh program.
QString needOfOpenSsh(const QStringList &features);

} // namespace gresdeck::ssh
