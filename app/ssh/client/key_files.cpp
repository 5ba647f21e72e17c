#include "ssh/client/key_files.h"

#include "base/files.h"
#include "ssh/config/config_file.h"

#include <QDataStream>
#include <QFile>
#include <QHash>

namespace gresdeck::ssh {
namespace {

QByteArray readField(QDataStream &stream)
{
    QByteArray field;
    stream >> field; // Qt happens to frame bytes as SSH does.
    return field;
}

QByteArray afterFields(const QByteArray &blob, int count)
{
    QDataStream stream(blob);
    while (count-- > 0)
        readField(stream);
    return stream.device()->readAll();
}

bool isCertificate(const QByteArray &blob)
{
    return typeOf(blob).contains("-cert-");
}

/// Of a one-line file, "TYPE BASE64 COMMENT".
QByteArray readPublicFile(const QString &path)
{
    const QStringList words = readLines(path).value_or(QStringList()).join(u' ').simplified().split(u' ');
    const QByteArray blob = QByteArray::fromBase64(words.value(1).toLatin1());
    return typeOf(blob) == words.constFirst().toLatin1() ? blob : QByteArray();
}

/// OpenSSH's own format keeps the public half readable, also inside an encrypted file.
QByteArray readPublicHalf(const QString &path)
{
    const QByteArray magic = QByteArray("openssh-key-v1") + '\0';
    const QString text = readLines(path).value_or(QStringList()).join(QString());
    const QByteArray bytes = QByteArray::fromBase64(text.section("-----", 2, 2).toLatin1());
    // The cipher, the key derivation, its options and the number of keys come first.
    QDataStream stream(afterFields(bytes.mid(magic.size()), 3).mid(sizeof(quint32)));
    return bytes.startsWith(magic) ? readField(stream) : QByteArray();
}

} // namespace

QByteArray typeOf(const QByteArray &blob)
{
    QDataStream stream(blob);
    return readField(stream);
}

QByteArray statedBlobOf(const QString &path)
{
    for (const QString &candidate : {path, path + ".pub"}) {
        if (QByteArray blob = readPublicFile(candidate); !blob.isEmpty())
            return blob;
    }
    return readPublicHalf(path);
}

QStringList keyFilesOf(const Host &host)
{
    if (!host.identityFiles.isEmpty())
        return host.identityFiles;
    QStringList paths;
    for (const QString &kind : QStringList{"ed25519", "ecdsa", "rsa", "ed25519_sk", "ecdsa_sk"}) {
        if (const QString path = expandTilde("~/.ssh/id_" + kind); QFile::exists(path))
            paths << path;
    }
    return paths;
}

// This runs on the pool, whose threads may still be ending as the program exits. So it keeps clear of
// OpenSSL, whose clean-up would race with theirs.
bool isHardwareKey(const QString &path)
{
    return typeOf(statedBlobOf(path)).startsWith("sk-");
}

// A key is its type and its numbers. A certificate is its type, a nonce, the same numbers and more.
bool Certificate::certifies(const QByteArray &keyBlob) const
{
    return !keyBlob.isEmpty() && afterFields(blob, 2).startsWith(afterFields(keyBlob, 1));
}

Certificate::Terms Certificate::terms() const
{
    static const QHash<QByteArray, int> numbersOfKey{{"ssh-ed25519", 1}, {"sk-ecdsa", 3}, {"ssh-dss", 4}};
    const QByteArrayList words = typeOf(blob).split('-');
    QDataStream stream(afterFields(blob, 2 + numbersOfKey.value(words.mid(0, 2).join('-'), 2)));
    quint64 serial = 0;
    quint32 kind = 0;
    QByteArray id;
    QByteArray principals;
    quint64 validAfter = 0;
    quint64 validBefore = 0;
    stream >> serial >> kind >> id >> principals >> validAfter >> validBefore;

    Terms terms;
    if (stream.status() == QDataStream::Ok && validBefore <= std::numeric_limits<quint32>::max())
        terms.expiry = QDateTime::fromSecsSinceEpoch(qint64(validBefore));
    for (QDataStream names(principals); names.status() == QDataStream::Ok && !names.atEnd();)
        terms.principals << QString::fromUtf8(readField(names));
    return terms;
}

QList<Certificate> certificatesOf(const Host &host)
{
    QStringList paths = host.certificateFiles;
    for (const QString &key : paths.isEmpty() ? keyFilesOf(host) : QStringList())
        paths << key + "-cert.pub";
    QList<Certificate> certificates;
    for (const QString &path : std::as_const(paths)) {
        if (const QByteArray blob = readPublicFile(path); isCertificate(blob))
            certificates << Certificate{path, blob};
    }
    return certificates;
}

std::optional<Certificate> findExpiredCertificate(const Host &host, const QByteArrayList &agentKeys)
{
    QList<Certificate> certificates = certificatesOf(host);
    for (const QByteArray &blob : host.identitiesOnly ? QByteArrayList() : agentKeys) {
        if (isCertificate(blob))
            certificates << Certificate{.blob = blob};
    }
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (const Certificate &certificate : std::as_const(certificates)) {
        const auto standsIn = [&now, principals = certificate.terms().principals](const Certificate &other) {
            const Certificate::Terms terms = other.terms();
            return terms.principals == principals && (!terms.expiry.isValid() || terms.expiry > now);
        };
        if (std::ranges::none_of(certificates, standsIn))
            return certificate;
    }
    return {};
}

} // namespace gresdeck::ssh
