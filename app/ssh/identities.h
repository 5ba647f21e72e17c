#pragma once

#include "ssh/handles.h"
#include "ssh/host.h"

#include <QDateTime>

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
    QString path;
    QByteArray blob;

    bool certifies(const QByteArray &keyBlob) const;

    /// Invalid if it is still good.
    QDateTime expiredAt(const QByteArray &keyBlob) const;
};

/// The configured ones, or else those that lie beside the keys.
QList<Certificate> certificatesOf(const Host &host);

} // namespace gresdeck::ssh
