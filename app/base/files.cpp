#include "base/files.h"

#include "base/tr.h"

#include <QDir>
#include <QSaveFile>

namespace gresdeck {
namespace {

constexpr QFile::Permissions others = QFile::ReadGroup | QFile::WriteGroup | QFile::ExeGroup
                                      | QFile::ReadOther | QFile::WriteOther | QFile::ExeOther;

// A write of this size goes through Qt's buffer, where what has not fitted stays for another try.
constexpr qsizetype buffered = 8 << 10;

} // namespace

QString expandTilde(const QString &path)
{
    return path == u"~" || path.startsWith(u"~/") ? QDir::homePath() + path.sliced(1) : path;
}

QString fromHome(const QString &path)
{
    return path.isEmpty() || path == u"~" || path.startsWith(u"~/") ? u'.' + path.mid(1) : path;
}

Result<> saveFile(const QString &path, Readers readers, const std::function<void(QIODevice &)> &fill)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)
        || (readers == Readers::OwnerOnly && !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)))
        return failure(cannotWrite(path, file.errorString()));
    fill(file);
    return commit(file);
}

Result<> saveFile(const QString &path, Readers readers, const QByteArray &bytes)
{
    return saveFile(path, readers, [&bytes](QIODevice &file) {
        for (qsizetype at = 0; at < bytes.size(); at += buffered)
            file.write(bytes.mid(at, buffered));
    });
}

Result<> commit(QSaveFile &file)
{
    // Qt names no cause for a write that falls short, as on a full disk, but does for the one after it.
    std::ignore = file.flush();
    if (file.flush() && file.commit())
        return {};
    return failure(cannotWrite(file.fileName(), file.errorString()));
}

Error cannotWrite(const QString &path, const QString &cause)
{
    return {.kind = ErrorKind::Input, .message = Tr::tr("Cannot write %1: %2.").arg(path, cause)};
}

void makePrivate(const QString &path)
{
    const QString folder = QFileInfo(path).absolutePath();
    QDir().mkpath(folder);
    for (const QString &entry : {folder, path}) {
        if (const QFile::Permissions present = QFile::permissions(entry); present & others)
            QFile::setPermissions(entry, present & ~others);
    }
}

} // namespace gresdeck
