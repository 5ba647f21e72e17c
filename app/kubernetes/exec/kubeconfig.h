#pragma once

#include "base/result.h"

#include <QObject>

// The user's kubeconfig, as their kubectl reads it. No cluster is asked.
namespace gresdeck {

/// This waits for kubectl, so it is only for a program's start.
[[nodiscard]] Result<QString> currentContext();

/// The current one comes first.
void listContexts(QObject *context, const Handler<QStringList> &handler);

} // namespace gresdeck
