#pragma once

#include "base/finding.h"
#include "base/result.h"
#include "kubernetes/helm/value.h"

namespace gresdeck::helm {

constexpr qint64 mostBytes = 2 << 20;
constexpr qint64 mostValues = 200'000; ///< A file's Value::weight(), with its aliases spelled out.
constexpr int mostLevels = 100;

struct File {
    QString name; ///< As origins and errors will give it.
    QByteArray bytes;
};

/// The only function of this folder that touches the disk.
[[nodiscard]] Result<QList<File>> loadFiles(const QStringList &paths);

struct Values {
    Value root;
    QList<Finding> findings; ///< What Helm would silently drop, or read otherwise than it looks.
};

/// What `helm -f FILE -f FILE…` gives to a chart. An error names the file, the line and the cause.
[[nodiscard]] Result<Values> readValues(const QList<File> &files);

} // namespace gresdeck::helm
