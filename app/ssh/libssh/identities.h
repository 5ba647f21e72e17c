#pragma once

#include "ssh/config/host.h"
#include "ssh/libssh/handles.h"

#include <QDateTime>

#include <optional>

// A user's keys and certificates, as files. A blob is a public key in SSH's wire format.
namespace gresdeck::ssh {

/// The configured ones, or else those of OpenSSH's defaults that exist.
QStringList keyFilesOf(const Host &host);

/// The public half of a key file, which needs no passphrase. Empty where it cannot be had.
QByteArray publicBlobOf(const QString &path);

bool isHardwareKey(const QString &path);

struct PrivateKey {
    KeyHandle key;
    bool isEncrypted = false;
};
PrivateKey loadPrivateKey(const QString &path, const QByteArray &passphrase = {});

QByteArray blobOf(ssh_key key);

/// Works for certificates too.
KeyHandle keyFromBlob(const QByteArray &blob);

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
