#pragma once

#include "base/result.h"

#include <QStringList>

#include <chrono>

namespace gresdeck::ssh {

/// A host as someone types it, "[USER@]HOST[:PORT]", with the rest of their command line.
struct Destination {
    QString user;
    QString alias;
    int port = 0;
    QString configFile;  ///< As for -F.
    QStringList options; ///< As for -o.

    [[nodiscard]] static Result<Destination> parse(const QString &text);
};

/// What StrictHostKeyChecking says.
enum class Strictness { Yes, Ask, AcceptNew, No };

/// Of what the host sends. Unless Compression is set, it depends on the round trip.
enum class Compression { No, Yes, WhenFar };

/// All that it takes to log in to one machine, with the configuration applied.
struct Host {
    QString alias;
    QString hostName;
    QString user;
    int port = 22;
    QString configFile;
    QStringList options;

    QStringList methods;       ///< Of publickey, keyboard-interactive and password: those to try, in order.
    QStringList identityFiles; ///< Empty unless configured; OpenSSH's defaults then apply.
    QStringList addedKeys;     ///< Those of them that the configuration does not name.
    QStringList certificateFiles;
    bool identitiesOnly = false;
    QString agentSocket;

    QStringList userKnownHosts;
    QStringList globalKnownHosts;
    QStringList revocationFiles; ///< RevokedHostKeys
    QString hostKeyAlias;
    Strictness strictness = Strictness::Ask;
    bool hashesKnownHosts = false;

    std::chrono::seconds connectTimeout{20};
    QString proxyJump;
    QString proxyCommand;
    QString controlPath;
    Compression compression = Compression::WhenFar;

    /// What its configuration uses that only the ssh program can do.
    QStringList openSshFeatures;

    /// The name under which known_hosts files list it.
    QString knownAs() const;

    /// "user@host" or "user@host:port"
    QString account() const;

    /// What the ssh program needs to be told besides the user, the port, the name and the way there.
    QStringList sshOptions() const;

    void addKeys(const QStringList &files);

    /// The same machine, with the same host key, at another address.
    Host at(const QString &address) const;

    bool operator==(const Host &) const = default;
};

/// One value in a configuration file or after -o.
QString configWord(const QString &value);
QString configWords(QStringList values);

/// Keeps ssh from reading a % in the text as one of its tokens.
QString withoutTokens(QString text);

} // namespace gresdeck::ssh
