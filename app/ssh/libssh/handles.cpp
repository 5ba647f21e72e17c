#include "ssh/libssh/handles.h"

#include "ssh/client/key_files.h"

#include <QFile>

namespace gresdeck::ssh {

QByteArray publicBlobOf(const QString &path)
{
    const KeyHandle key = loadPrivateKey(path).key;
    return key ? blobOf(key.get()) : statedBlobOf(path);
}

PrivateKey loadPrivateKey(const QString &path, const QByteArray &passphrase)
{
    PrivateKey result;
    // Without a callback, OpenSSL would ask for the passphrase on our terminal.
    const auto noteEncrypted = [](const char *, char *, size_t, int, int, void *flag) {
        *static_cast<bool *>(flag) = true;
        return -1;
    };
    ssh_key key = nullptr;
    ssh_pki_import_privkey_file(QFile::encodeName(path).constData(),
                                passphrase.isEmpty() ? nullptr : passphrase.constData(), noteEncrypted,
                                &result.isEncrypted, &key);
    result.key.reset(key);
    return result;
}

QByteArray blobOf(ssh_key key)
{
    char *base64 = nullptr;
    ssh_pki_export_pubkey_base64(key, &base64);
    return QByteArray::fromBase64(TextHandle(base64).get());
}

KeyHandle keyFromBlob(const QByteArray &blob)
{
    ssh_key key = nullptr;
    if (!blob.isEmpty())
        ssh_pki_import_pubkey_base64(blob.toBase64().constData(),
                                     ssh_key_type_from_name(typeOf(blob).constData()), &key);
    return KeyHandle(key);
}

} // namespace gresdeck::ssh
