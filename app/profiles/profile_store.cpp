#include "profiles/profile_store.h"

#include "base/tr.h"
#include "ssh/config_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QSaveFile>
#include <QStandardPaths>

namespace gresdeck {
namespace {

bool isProfile(const QJsonValue &entry)
{
    return !entry[u"name"].toString().isEmpty() && !entry[u"host"].toString().isEmpty();
}

Result<QJsonObject> readFile(const QString &path)
{
    if (!QFile::exists(path))
        return QJsonObject{{"version", ProfileStore::formatVersion}};
    const auto lines = ssh::readLines(path);
    if (!lines)
        return failure(lines.error());

    const QByteArray text = lines->join(u'\n').toUtf8();
    QJsonParseError parsing{};
    const QJsonObject root = QJsonDocument::fromJson(text, &parsing).object();
    const int version = root[u"version"].toInt();
    if (version > ProfileStore::formatVersion) {
        return failure(ErrorKind::Input,
                       Tr::tr("The saved clusters in %1 come from a newer Gresdeck.").arg(path),
                       Tr::tr("The file is left as it is. Upgrade to use it."));
    }
    const QJsonArray entries = root[u"profiles"].toArray();
    if (version >= 1 && root[u"profiles"].isArray() && std::all_of(entries.begin(), entries.end(), isProfile))
        return root;

    const QString cause =
        parsing.error == QJsonParseError::NoError
            ? Tr::tr("It needs a version, and a list of profiles that each have a name and a host.")
            : Tr::tr("Line %1: %2").arg(text.left(parsing.offset).count('\n') + 1).arg(parsing.errorString());
    return failure({.kind = ErrorKind::Input,
                    .message = Tr::tr("The saved clusters in %1 are damaged.").arg(path),
                    .advice = Tr::tr("The file is left as it is. Mend it, or move it away to start afresh."),
                    .detail = cause});
}

QJsonObject take(QJsonArray &entries, const QString &name)
{
    for (qsizetype index = 0; index < entries.size(); ++index) {
        if (entries.at(index)[u"name"].toString() == name)
            return entries.takeAt(index).toObject();
    }
    return {};
}

} // namespace

QString ProfileStore::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
           + "/gresdeck/profiles.json";
}

Result<QList<Profile>> ProfileStore::load() const
{
    return readFile(m_path).map([](const QJsonObject &root) {
        QList<Profile> profiles;
        for (const QJsonValueRef value : root[u"profiles"].toArray()) {
            const QJsonObject entry = value.toObject();
            profiles << Profile{.name = entry[u"name"].toString(),
                                .ssh = {.host = entry[u"host"].toString(),
                                        .jumps = entry[u"jumps"].toString(),
                                        .keyFile = entry[u"key_file"].toString(),
                                        .configFile = entry[u"config_file"].toString()}};
        }
        return profiles;
    });
}

Result<Profile> ProfileStore::find(const QString &name) const
{
    return load().and_then([&name](const QList<Profile> &profiles) -> Result<Profile> {
        QStringList names;
        for (const Profile &profile : profiles) {
            if (profile.name == name)
                return profile;
            names << profile.name;
        }
        return failure(ErrorKind::Input, Tr::tr("No cluster is saved as “%1”.").arg(name),
                       names.isEmpty() ? Tr::tr("Connect once in the window to save one.")
                                       : Tr::tr("Saved: %1").arg(names.join(", ")));
    });
}

Result<> ProfileStore::save(const Profile &profile) const
{
    return change([&profile](QJsonArray &entries) {
        QJsonObject entry = take(entries, profile.name);
        entry[u"name"] = profile.name;
        entry[u"host"] = profile.ssh.host;
        entry[u"jumps"] = profile.ssh.jumps;
        entry[u"key_file"] = profile.ssh.keyFile;
        entry[u"config_file"] = profile.ssh.configFile;
        entries.prepend(entry);
    });
}

Result<> ProfileStore::remove(const QString &name) const
{
    return change([&name](QJsonArray &entries) { take(entries, name); });
}

Result<> ProfileStore::change(const std::function<void(QJsonArray &)> &edit) const
{
    const auto unwritable = [this](const QString &why) {
        return failure(ErrorKind::Input, Tr::tr("Cannot write %1: %2.").arg(m_path, why));
    };
    QDir().mkpath(QFileInfo(m_path).absolutePath());
    QLockFile lock(m_path + ".lock");
    if (!lock.tryLock(1000)) {
        return unwritable(lock.error() == QLockFile::LockFailedError
                              ? Tr::tr("another Gresdeck is writing it")
                              : Tr::tr("its folder is read-only or full"));
    }

    auto root = readFile(m_path);
    if (!root)
        return failure(root.error());
    QJsonArray entries = root->value(u"profiles").toArray();
    edit(entries);
    root->insert(u"profiles", entries);

    QSaveFile file(m_path);
    if (file.open(QIODevice::WriteOnly) && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
        && file.write(QJsonDocument(*root).toJson()) > 0 && file.commit()) {
        return {};
    }
    return unwritable(file.errorString());
}

} // namespace gresdeck
