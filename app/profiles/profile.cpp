#include "profiles/profile.h"

#include "base/tr.h"
#include "demo/demo_transport.h"
#include "ssh/ssh_transport.h"

namespace gresdeck {

Profile Profile::demo()
{
    return {.name = Tr::tr("Demo cluster"), .isDemo = true};
}

Result<std::unique_ptr<Cluster>> makeCluster(const Profile &profile, Prompter &prompter)
{
    if (profile.isDemo)
        return std::make_unique<Cluster>(profile.name, std::make_unique<demo::DemoTransport>(), true);
    auto route = ssh::Route::plan(profile.ssh);
    if (!route)
        return failure(route.error());
    return std::make_unique<Cluster>(profile.name,
                                     std::make_unique<ssh::SshTransport>(std::move(*route), prompter));
}

} // namespace gresdeck
