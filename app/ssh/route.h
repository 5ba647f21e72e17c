#pragma once

#include "ssh/config.h"

namespace gresdeck::ssh {

/// A cluster's login node as someone names it to ssh.
struct Target {
    QString host;       ///< "[USER@]HOST[:PORT]"
    QString jumps;      ///< As for -J. Empty leaves it to the configuration.
    QString keyFile;    ///< As for -i, but offered to every hop.
    QString configFile; ///< As for -F.

    bool operator==(const Target &) const = default;
};

/// The machines to log in to, one through the other, ending with the login node.
struct Route {
    Config config;
    QList<Host> hops;
    QStringList warnings;

    [[nodiscard]] static Result<Route> plan(const Target &target);

    /// A compute node behind the login node, as the same user. Its own keys come before the login node's.
    [[nodiscard]] Result<Host> onwardTo(const QString &node) const;
};

} // namespace gresdeck::ssh
