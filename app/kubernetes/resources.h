#pragma once

#include "base/snapshot.h"
#include "kubernetes/kubectl.h"
#include "kubernetes/operators.h"

namespace gresdeck::kube {

/// One look at a namespace, and at the Kubernetes Nodes. It never changes, so any thread may read it.
struct Resources {
    Scope scope;
    const Operator *manager = nullptr; ///< Null if none that we know has anything here.
    QString version;                   ///< The operator's, if a label tells it.
    Snapshot<Pod> pods;
    Snapshot<Workload> workloads;
    Snapshot<NodeSet> nodeSets;
    Snapshot<Machine> machines;
    Snapshot<Event> events; ///< The newest first.
    Snapshot<Claim> claims;
    QList<Object> clusters; ///< The operator's other objects, such as a SunkCluster.
    QList<Denial> denials;  ///< Those lists are unknown, not empty.
    QDateTime takenAt;      ///< By the cluster's clock.

    /// Why a list is unknown: denied("pods").
    std::optional<Denial> denied(QStringView resource) const;

    QList<const Pod *> podsOf(Role role) const;
    const Pod *podOfNode(const QString &slurmNode) const;
    QList<const Pod *> podsOn(const QString &machine) const;
    QList<const Event *> eventsAbout(const Object &object) const;
};

using ResourcesPtr = std::shared_ptr<const Resources>;

/// Lists the kinds of resource that the API server has.
Command discoveryCommand(const Scope &scope);

/// Those among its output that belong to an operator that we know.
QStringList operatorResources(const QByteArray &discovered);

/// Anyone may ask who they are, and the answer is stamped with the API server's time.
Command clockCommand(const Scope &scope);

/// One call for everything. kubectl goes on after a list that is forbidden, and then exits with 1.
Command resourcesCommand(const Scope &scope, const QStringList &operatorResources);

[[nodiscard]] Result<Resources> readResources(const Scope &scope, const QByteArray &output,
                                              const QByteArray &errors,
                                              std::chrono::milliseconds clockOffset = {});

} // namespace gresdeck::kube
