#pragma once

#include "cluster/cluster.h"
#include "ssh/route.h"
#include "transport/prompter.h"

namespace gresdeck {

/// How to reach one cluster. It holds no secrets.
struct Profile {
    QString name;
    ssh::Target ssh;
    bool isDemo = false;

    static Profile demo();
    bool operator==(const Profile &) const = default;
};

/// A cluster with the transport that the profile calls for, not yet open. The prompter must outlive it.
[[nodiscard]] Result<std::unique_ptr<Cluster>> makeCluster(const Profile &profile, Prompter &prompter);

} // namespace gresdeck
