#pragma once

#include "ssh/config/host.h"

#include <QMap>

namespace gresdeck::ssh {

struct HostKey {
    QString type;    ///< "ssh-ed25519"
    QByteArray blob; ///< In SSH's wire format.

    /// As ssh-keygen -l prints it.
    QString fingerprint() const;
};

/// The host keys that a RevokedHostKeys file bans: public keys, one a line, or a list from "ssh-keygen -k".
/// Revoked certificates are left out, since the built-in client trusts none.
/// Each is a key in SSH's wire format, or its SHA-1 or SHA-256 hash. Nothing if the file is damaged, or has a
/// part that we do not know.
std::optional<QByteArrayList> parseRevocations(const QByteArray &content);

/// What the known_hosts files and RevokedHostKeys say about one host. libssh reads only one file, and
/// ignores @revoked.
class KnownHosts
{
public:
    /// A file that exists but cannot be read is an error: it might hold the revocation.
    [[nodiscard]] static Result<KnownHosts> read(const Host &host);

    enum class Verdict { Known, Unknown, Changed, Revoked };
    struct Check {
        Verdict verdict = Verdict::Unknown;
        QString origin; ///< The "file:line" that decided.
    };
    Check check(const HostKey &key) const;

    /// The kinds of key on record, which the server should be asked for first.
    QStringList keyTypes() const;

    /// Whether a @cert-authority line covers the host. Only the ssh program can check a host certificate.
    bool hasAuthority() const { return m_hasAuthority; }

    /// Adds the key to the first of the user's files.
    [[nodiscard]] static Result<> remember(const Host &host, const HostKey &key);

private:
    struct Entry {
        HostKey key;
        bool isRevoked = false;
        QString origin;
    };
    QList<Entry> m_entries;
    QMap<QString, QByteArrayList> m_revocations; // By file.
    bool m_hasAuthority = false;
};

} // namespace gresdeck::ssh
