#include "ssh/libssh/known_hosts.h"

#include "base/files.h"
#include "base/tr.h"
#include "ssh/client/failures.h"
#include "ssh/config/config_file.h"

#include <QDataStream>
#include <QDir>
#include <QMessageAuthenticationCode>
#include <QUuid>

namespace gresdeck::ssh {
namespace {

// From OpenSSH's PROTOCOL.krl: the mark of the format, and its version.
constexpr QByteArrayView krlOpening("SSHKRL\n\0\0\0\0\1", 12);
enum Section : quint8 { Certificates = 1, Keys = 2, Sha1Hashes = 3, Sha256Hashes = 5 };

std::optional<QByteArrayList> readKeyLines(const QByteArray &content)
{
    QByteArrayList revoked;
    for (const QByteArray &line : content.split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        const QByteArray &type = words.constFirst();
        if (type.isEmpty() || type.startsWith('#'))
            continue;
        // A key begins with the length of its type, and that type.
        revoked << QByteArray::fromBase64(words.value(1));
        if (!revoked.constLast().mid(sizeof(quint32)).startsWith(type))
            return std::nullopt;
    }
    return revoked;
}

std::optional<QByteArrayList> readSections(const QByteArray &content)
{
    QByteArrayList revoked;
    QDataStream stream(content);
    quint64 number = 0;
    QByteArray field;
    // Its own version, its date, flags, a reserved field and a comment.
    stream >> number >> number >> number >> field >> field;
    while (stream.status() == QDataStream::Ok && !stream.atEnd()) {
        quint8 section = 0;
        stream >> section >> field;
        if (section == Certificates)
            continue;
        if (section != Keys && section != Sha1Hashes && section != Sha256Hashes)
            return std::nullopt;
        for (QDataStream entries(field); !entries.atEnd();) {
            if ((entries >> revoked.emplace_back()).status() != QDataStream::Ok)
                return std::nullopt;
        }
    }
    return stream.status() == QDataStream::Ok ? std::optional(revoked) : std::nullopt;
}

bool names(const QString &field, const QString &host)
{
    if (!field.startsWith(u"|1|"))
        return matchesPatterns(host, field.toLower().split(u','));
    const auto part = [&field](int index) {
        return QByteArray::fromBase64(field.section(u'|', index, index).toLatin1());
    };
    return QMessageAuthenticationCode::hash(host.toUtf8(), part(2), QCryptographicHash::Sha1) == part(3);
}

QByteArray hashed(const QByteArray &host)
{
    const QByteArray salt =
        QCryptographicHash::hash(QUuid::createUuid().toRfc4122(), QCryptographicHash::Sha1);
    return "|1|" + salt.toBase64() + '|'
           + QMessageAuthenticationCode::hash(host, salt, QCryptographicHash::Sha1).toBase64();
}

} // namespace

std::optional<QByteArrayList> parseRevocations(const QByteArray &content)
{
    return content.startsWith(krlOpening) ? readSections(content.sliced(krlOpening.size()))
                                          : readKeyLines(content);
}

QString HostKey::fingerprint() const
{
    const QByteArray hash = QCryptographicHash::hash(blob, QCryptographicHash::Sha256);
    return "SHA256:" + QString::fromLatin1(hash.toBase64(QByteArray::OmitTrailingEquals));
}

Result<KnownHosts> KnownHosts::read(const Host &host)
{
    QStringList paths = host.userKnownHosts + host.globalKnownHosts;
    paths.removeDuplicates();
    paths.removeIf([](const QString &path) { return !QFile::exists(path); });

    KnownHosts known;
    for (const QString &path : host.revocationFiles) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            return failure(revocationsUnreadable(path, file.errorString()));
        const auto revocations = parseRevocations(file.readAll());
        if (!revocations)
            return failure(revocationsUnreadable(path, Tr::tr("It is not a list of keys.")));
        known.m_revocations.insert(path, *revocations);
    }

    const QString name = host.knownAs();
    for (const QString &path : std::as_const(paths)) {
        const auto lines = readLines(path);
        if (!lines)
            return failure(lines.error());
        for (qsizetype index = 0; index < lines->size(); ++index) {
            QStringList fields = lines->at(index).simplified().split(u' ');
            if (fields.constFirst() == u"@cert-authority" && names(fields.value(1), name))
                known.m_hasAuthority = true;
            const bool isRevoked = fields.constFirst() == u"@revoked";
            if (isRevoked)
                fields.removeFirst();
            if (fields.size() < 3 || fields[0].startsWith(u'#') || fields[0].startsWith(u'@'))
                continue;
            // A key that is revoked for one name is no safer under another.
            if (isRevoked || names(fields[0], name)) {
                known.m_entries << Entry{.key = {fields[1], QByteArray::fromBase64(fields[2].toLatin1())},
                                         .isRevoked = isRevoked,
                                         .origin = path + u':' + QString::number(index + 1)};
            }
        }
    }
    return known;
}

KnownHosts::Check KnownHosts::check(const HostKey &key) const
{
    for (const auto &[path, revocations] : m_revocations.asKeyValueRange()) {
        if (revocations.contains(key.blob)
            || revocations.contains(QCryptographicHash::hash(key.blob, QCryptographicHash::Sha1))
            || revocations.contains(QCryptographicHash::hash(key.blob, QCryptographicHash::Sha256)))
            return {Verdict::Revoked, path};
    }
    Check result;
    for (const Entry &entry : m_entries) {
        const bool same = entry.key.blob == key.blob;
        if (same && entry.isRevoked)
            return {Verdict::Revoked, entry.origin};
        if (same)
            result = {Verdict::Known, entry.origin};
        // A key of another kind counts as changed too: an impostor could simply offer one.
        else if (!entry.isRevoked && result.verdict == Verdict::Unknown)
            result = {Verdict::Changed, entry.origin};
    }
    return result;
}

QStringList KnownHosts::keyTypes() const
{
    QStringList types;
    for (const Entry &entry : m_entries) {
        if (!entry.isRevoked)
            types << entry.key.type;
    }
    return types;
}

Result<> KnownHosts::remember(const Host &host, const HostKey &key)
{
    if (host.userKnownHosts.isEmpty())
        return {};
    QFile file(host.userKnownHosts.constFirst());
    QDir().mkdir(QFileInfo(file).absolutePath(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);

    const QByteArray name = host.knownAs().toUtf8();
    QByteArray line = (host.hashesKnownHosts ? hashed(name) : name) + ' ' + key.type.toUtf8() + ' '
                      + key.blob.toBase64() + '\n';
    if (file.open(QIODevice::ReadWrite | QIODevice::Append, QFile::ReadOwner | QFile::WriteOwner)) {
        if (file.size() > 0 && file.seek(file.size() - 1) && file.read(1) != "\n")
            line.prepend('\n');
        if (file.write(line) == line.size() && file.flush())
            return {};
    }
    return failure(cannotWrite(file.fileName(), file.errorString()));
}

} // namespace gresdeck::ssh
