#pragma once

#include "base/result.h"

#include <QVariant>

// Small settings that belong to no cluster. A write is atomic, and never replaces a damaged file.
namespace gresdeck {

QVariant preference(const QString &key);
void setPreference(const QString &key, const QVariant &value);
void setPreferences(const QVariantMap &values);

[[nodiscard]] Result<> checkPreferences();

/// A preference that is on until the user turns it off.
struct Switch {
    QLatin1StringView key;

    bool isOn() const;
    void set(bool on) const { setPreference(key, on); }
};
inline constexpr Switch notifies{QLatin1StringView("notifications")};
inline constexpr Switch notifiesOfFindings{QLatin1StringView("findingNotifications")};
inline constexpr Switch resumesLastCluster{QLatin1StringView("resume")};

} // namespace gresdeck
