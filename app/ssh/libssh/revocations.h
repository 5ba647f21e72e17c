#pragma once

#include <QByteArrayList>

#include <optional>

namespace gresdeck::ssh {

/// The host keys that a RevokedHostKeys file bans: public keys, one a line, or a list from "ssh-keygen -k".
/// Revoked certificates are left out, since the built-in client trusts none.
class Revocations
{
public:
    /// Nothing if it is damaged, or has a part that we do not know.
    static std::optional<Revocations> parse(const QByteArray &content);

    /// `key` is in SSH's wire format.
    bool contains(const QByteArray &key) const;

private:
    bool readLines(const QByteArray &content);
    bool readSections(const QByteArray &content);

    QByteArrayList m_entries; // Keys, and their SHA-1 and SHA-256 hashes.
};

} // namespace gresdeck::ssh
