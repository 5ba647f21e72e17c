#pragma once

#include "base/command.h"
#include "base/result.h"

namespace gresdeck::kube {

/// Where a Slurm cluster lives. Every command names both, so that switching contexts elsewhere redirects
/// nothing.
struct Scope {
    QString context;
    QString space; ///< The namespace.

    bool operator==(const Scope &) const = default;
};

/// How Slurm's commands get into a cluster that has no SSH.
struct Entry {
    QString user; ///< Whom to act as. Without one, whoever `kubectl exec` lands as.
    QString pod;  ///< Without one, a login pod is looked for.

    bool operator==(const Entry &) const = default;
};

/// The user's own kubectl, with their kubeconfig and login plug-ins.
Command kubectl(const Scope &scope, const QStringList &arguments);

/// Runs a program in a container, as the container's own user.
Command inContainer(const Scope &scope, const QString &pod, const QString &container,
                    const QStringList &words);

/// Like inContainer(), for a program that someone works with: it gets their input, and a hang-up when they
/// leave.
Command enterContainer(const Scope &scope, const QString &pod, const QString &container,
                       const QStringList &words, bool hasTerminal);

/// Fails for a name that Kubernetes or a pod could not have.
[[nodiscard]] Result<> checkNames(const Scope &scope, const Entry &entry);

/// A right that the API server has denied.
struct Denial {
    QString verb;
    QString resource; ///< As RBAC names it, without the group: "pods", "pods/log", "nodesets".
    QString account;

    QString sentence() const;
    bool operator==(const Denial &) const = default;
};

QList<Denial> denialsIn(const QString &errors);

Error explainFailure(const Command &command, int status, const QByteArray &errors);

} // namespace gresdeck::kube
