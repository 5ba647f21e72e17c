#pragma once

#include "ssh/client/connection.h"

// Commands and tunnels over a master connection of the ssh program, each through a small ssh of its own.
namespace gresdeck::ssh {

struct Master {
    QString program;
    QString socket;
    Host host;

    /// The arguments of an ssh that uses this master, and fails rather than log in by itself.
    QStringList clientArguments(const QStringList &options) const;
};

/// `logFile` is where ssh may keep its own words, apart from the command's.
std::unique_ptr<Channel> execThrough(const Master &master, const ChannelSpec &spec, const QString &logFile);

/// Only the master learns why a tunnel was refused, so `refusal` is asked.
std::unique_ptr<Channel> tunnelThrough(const Master &master, const Host &target,
                                       std::function<Error()> refusal);

} // namespace gresdeck::ssh
