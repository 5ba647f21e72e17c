#pragma once

#include "ssh/libssh/handles.h"

// Keys as libssh holds them. A blob is a public key in SSH's wire format.
namespace gresdeck::ssh {

/// The public half of a key file, which needs no passphrase. Empty where it cannot be had.
QByteArray publicBlobOf(const QString &path);

struct PrivateKey {
    KeyHandle key;
    bool isEncrypted = false;
};
PrivateKey loadPrivateKey(const QString &path, const QByteArray &passphrase = {});

QByteArray blobOf(ssh_key key);

/// Works for certificates too.
KeyHandle keyFromBlob(const QByteArray &blob);

} // namespace gresdeck::ssh
