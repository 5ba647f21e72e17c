#pragma once

#include "kubernetes/kubectl.h"

namespace gresdeck::kube {

/// Like inContainer(), for a program that someone works with: it gets their input, and a hang-up when they
/// leave.
Command enterContainer(const Scope &scope, const QString &pod, const QString &container,
                       const QStringList &words, bool hasTerminal);

/// Fails for a name that Kubernetes or a pod could not have.
[[nodiscard]] Result<> checkNames(const Scope &scope, const Entry &entry);

} // namespace gresdeck::kube
