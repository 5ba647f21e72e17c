#pragma once

#include "base/result.h"

#include <QVariant>

// Small settings that belong to no cluster. A write is atomic, and never replaces a damaged file.
namespace gresdeck {

QVariant preference(const QString &key);

/// Report a failure to save what the user chose. A layout that is saved in passing is not worth a complaint.
Result<> setPreference(const QString &key, const QVariant &value);
Result<> setPreferences(const QVariantMap &values);

[[nodiscard]] Result<> checkPreferences();

/// A preference that is on until the user turns it off.
struct Switch {
    QLatin1StringView key;

    bool isOn() const;
    Result<> set(bool on) const { return setPreference(key, on); }
};
inline constexpr Switch notifies{QLatin1StringView("notifications")};
inline constexpr Switch notifiesOfFindings{QLatin1StringView("findingNotifications")};
inline constexpr Switch resumesLastCluster{QLatin1StringView("resume")};

} // namespace gresdeck
