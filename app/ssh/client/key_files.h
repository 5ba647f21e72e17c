#pragma once

#include "ssh/config/host.h"

#include <QDateTime>

#include <optional>

// A user's keys and certificates, as files. A blob is a public key in SSH's wire format.
namespace gresdeck::ssh {

/// The configured ones, or else those of OpenSSH's defaults that exist.
QStringList keyFilesOf(const Host &host);

/// The public key as the file, or the .pub file beside it, states it. Empty where neither does.
QByteArray statedBlobOf(const QString &path);

/// "ssh-ed25519"
QByteArray typeOf(const QByteArray &blob);

bool isHardwareKey(const QString &path);

struct Certificate {
    QString path; ///< Empty for one that the agent holds.
    QByteArray blob;

    bool certifies(const QByteArray &keyBlob) const;

    struct Terms {
        QStringList principals;
        QDateTime expiry; ///< Invalid if it never expires, or cannot be read.
    };
    Terms terms() const;
};

/// The configured ones, or else those that lie beside the keys.
QList<Certificate> certificatesOf(const Host &host);

/// One of the host's certificates, or of the agent's keys, that has expired and has not been renewed.
std::optional<Certificate> findExpiredCertificate(const Host &host, const QByteArrayList &agentKeys);

} // namespace gresdeck::ssh
