#pragma once

#include "base/result.h"

#include <QStringList>

#include <chrono>

namespace gresdeck::ssh {

/// A host as someone types it: "[USER@]HOST[:PORT]".
struct Destination {
    QString user;
    QString alias;
    int port = 0;

    [[nodiscard]] static Result<Destination> parse(const QString &text);
};

/// All that it takes to log in to one machine, with the configuration applied.
struct Host {
    QString alias;
    QString hostName;
    QString user;
    int port = 22;
    QStringList identityFiles; ///< Empty unless configured; OpenSSH's defaults then apply.
    bool identitiesOnly = false;
    QString agentSocket;
    QStringList userKnownHosts;
    QStringList globalKnownHosts;
    QString hostKeyAlias;
    bool refusesUnknownKeys = false;
    std::chrono::seconds connectTimeout{20};
    QString proxyJump;
    QString proxyCommand;

    /// The name under which known_hosts files list it.
    QString knownAs() const;

    /// "user@host" or "user@host:port"
    QString account() const;
};

} // namespace gresdeck::ssh
