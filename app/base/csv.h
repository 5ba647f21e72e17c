#pragma once

#include "base/result.h"

#include <QStringList>

namespace gresdeck {

/// Rows for a spreadsheet, as RFC 4180 has them. A cell that it would take for a formula gets a leading
/// apostrophe, which keeps it text.
QString delimitedText(const QList<QStringList> &rows, QChar separator);

/// Replaces the file as a whole, or not at all.
[[nodiscard]] Result<> writeCsv(const QString &path, const QList<QStringList> &rows);

} // namespace gresdeck
