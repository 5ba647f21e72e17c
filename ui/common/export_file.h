#pragma once

#include "base/result.h"

#include <functional>

class QWidget;

namespace gresdeck::ui {

/// Asks where to save, and suggests `file` in the home folder. If the user backs out, `then` is not called.
void chooseExportFile(QWidget *parent, const QString &file, const QString &filter,
                      const std::function<void(const QString &path)> &then);

/// Runs `write` on the pool, and shows its failure in a sheet.
void writeExport(QWidget *parent, const std::function<Result<>()> &write);

} // namespace gresdeck::ui
