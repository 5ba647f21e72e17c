#include "ssh/libssh/revocations.h"

#include <QCryptographicHash>
#include <QDataStream>

namespace gresdeck::ssh {
namespace {

// From OpenSSH's PROTOCOL.krl: the mark of the format, and its version.
constexpr QByteArrayView opening("SSHKRL\n\0\0\0\0\1", 12);
enum Section : quint8 { Certificates = 1, Keys = 2, Sha1Hashes = 3, Sha256Hashes = 5 };

} // namespace

std::optional<Revocations> Revocations::parse(const QByteArray &content)
{
    Revocations list;
    const bool isSound = content.startsWith(opening) ? list.readSections(content.sliced(opening.size()))
                                                     : list.readLines(content);
    return isSound ? std::optional(list) : std::nullopt;
}

bool Revocations::contains(const QByteArray &key) const
{
    return m_entries.contains(key)
           || m_entries.contains(QCryptographicHash::hash(key, QCryptographicHash::Sha1))
           || m_entries.contains(QCryptographicHash::hash(key, QCryptographicHash::Sha256));
}

bool Revocations::readLines(const QByteArray &content)
{
    for (const QByteArray &line : content.split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        const QByteArray &type = words.constFirst();
        if (type.isEmpty() || type.startsWith('#'))
            continue;
        // A key begins with the length of its type, and that type.
        m_entries << QByteArray::fromBase64(words.value(1));
        if (!m_entries.constLast().mid(sizeof(quint32)).startsWith(type))
            return false;
    }
    return true;
}

bool Revocations::readSections(const QByteArray &content)
{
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
            return false;
        for (QDataStream entries(field); !entries.atEnd();) {
            if ((entries >> m_entries.emplace_back()).status() != QDataStream::Ok)
                return false;
        }
    }
    return stream.status() == QDataStream::Ok;
}

} // namespace gresdeck::ssh
