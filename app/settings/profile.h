#pragma once

#include "cluster/cluster.h"
#include "ssh/config/target.h"
#include "transport/prompter.h"

namespace gresdeck {

/// How to reach one cluster. It holds no secrets.
struct Profile {
    QString name;
    ssh::Target ssh;
    ClusterSettings settings;
    bool isDemo = false;
    kube::Entry entry; ///< For a cluster on Kubernetes that has no SSH host.

    static Profile demo();
    static Profile local();

    /// Whether Slurm's commands go through `kubectl exec`.
    bool usesExec() const;

    /// The host, or where there is none, the namespace and its context.
    QString usualName() const;

    /// What its Prometheus token is kept under. Over SSH, one URL means another server on each cluster.
    QString tokenPlace() const;

    bool operator==(const Profile &) const = default;
};

/// A cluster with the transport that the profile calls for, not yet open. The prompter must outlive it.
std::unique_ptr<Cluster> makeCluster(const Profile &profile, Prompter &prompter);

} // namespace gresdeck
