#pragma once

#include "base/result.h"

#include <QStringList>

namespace gresdeck::ssh {

/// What makes the connection to the login node.
enum class Client {
    BuiltIn,
    OpenSsh, ///< The user's own ssh program.
    Local,   ///< Nothing: this machine is the login node. Compute nodes take the built-in client.
};

/// A cluster's login node as someone names it to ssh.
struct Target {
    QString host;        ///< "[USER@]HOST[:PORT]"
    QString jumps;       ///< As for -J. Empty leaves it to the configuration.
    QString keyFile;     ///< As for -i, but offered to every hop.
    QString configFile;  ///< As for -F.
    QStringList options; ///< As for -o.
    Client client = Client::BuiltIn;

    bool operator==(const Target &) const = default;
};

/// A command line of the ssh program, pasted by the user or found in a ProxyCommand.
struct SshLine {
    Target target;
    QString forwardTo;   ///< The value of -W.
    QStringList ignored; ///< The words that have no bearing on where and how it logs in.

    /// Whether the text starts like one.
    static bool isOne(const QString &text);
    [[nodiscard]] static Result<SshLine> parse(const QString &text);
};

} // namespace gresdeck::ssh
