#pragma once

#include <QString>

namespace gresdeck {

/// A .sh or .awk file that runs on a cluster, by its path under app/. Lines that begin with # are left out,
/// since the rest travels in a command line.
QString script(const QString &path);

} // namespace gresdeck
