#pragma once

#include "settings/profile.h"

class QJsonArray;

namespace gresdeck {

/// The saved clusters, in one JSON file. A write is atomic, keeps keys that this version does not know,
/// and never replaces a file that is damaged or comes from a newer version.
class ProfileStore
{
public:
    static constexpr int formatVersion = 5;

    explicit ProfileStore(QString path = defaultPath()) : m_path(std::move(path)) {}
    static QString defaultPath();

    /// The most recently saved comes first.
    [[nodiscard]] Result<QList<Profile>> load() const;
    [[nodiscard]] Result<Profile> find(const QString &name) const;

    /// Replaces the one of the same name.
    [[nodiscard]] Result<> save(const Profile &profile) const;
    [[nodiscard]] Result<> remove(const QString &name) const;

private:
    Result<> change(const std::function<void(QJsonArray &)> &edit) const;

    QString m_path;
};

} // namespace gresdeck
