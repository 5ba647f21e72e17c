#pragma once

#include "base/result.h"

#include <QStringList>

namespace gresdeck::slurm {

/// "gpu-[01-03],cpu7" as its names, in order.
[[nodiscard]] Result<QStringList> expandHostlist(const QString &hostlist);

/// The reverse: sorted, without repeats, and with runs of numbers in brackets.
QString compressHostlist(const QStringList &names);

} // namespace gresdeck::slurm
