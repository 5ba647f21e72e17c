#pragma once

#include "base/result.h"

#include <QStringList>

namespace gresdeck::slurm {

/// The most names that a host list may stand for.
inline constexpr qsizetype hostlistLimit = 500'000;

/// "gpu-[01-03],cpu7" as its names, in order.
[[nodiscard]] Result<QStringList> expandHostlist(const QString &hostlist);

/// Whether it is one, however many names it stands for.
bool isHostlist(const QString &text);

/// The reverse: sorted, without repeats, and with runs of numbers in brackets.
QString compressHostlist(const QStringList &names);

} // namespace gresdeck::slurm
