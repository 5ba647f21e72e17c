#pragma once

#include "common/page.h"

namespace gresdeck::ui {

struct TabType {
    QString name; ///< For --tab, and in the preferences.
    QString title;
    Page *(*make)(Cluster &); ///< Gives null for a cluster that has no such tab.
    std::optional<Tab> id;    ///< Only for a tab that other pages send the user to.
};

/// In the order of the tab bar.
QList<TabType> tabTypes();

} // namespace gresdeck::ui
