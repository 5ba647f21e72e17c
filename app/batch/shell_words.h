#pragma once

#include "base/result.h"

#include <QStringList>

#include <optional>

// Words as a POSIX shell quotes them. Nothing is expanded.
namespace gresdeck::batch {

[[nodiscard]] Result<QStringList> splitArguments(const QString &line);

/// An option such as --container-image where it first stands in a script's commands.
struct ContainerOption {
    QString value; ///< Without its quotes. Variables stay as they are written.
    qsizetype line = 0;
    qsizetype from = 0;
    qsizetype valueAt = 0;
    qsizetype to = 0;
};

std::optional<ContainerOption> findContainerOption(const QString &script, const QString &name);

/// Changes it, or adds it after --container-image. An empty value removes any but the image.
[[nodiscard]] QString withContainerOption(QString script, const QString &name, const QString &value);

} // namespace gresdeck::batch
