#include "profiles/profile.h"

#include "base/tr.h"
#include "demo/demo_transport.h"
#include "ssh/ssh_transport.h"

namespace gresdeck {

Profile Profile::demo()
{
    return {.name = Tr::tr("Demo cluster"), .isDemo = true};
}

Profile Profile::local()
{
    return {.name = Tr::tr("This machine"), .ssh = {.client = ssh::Client::Local}};
}

std::unique_ptr<Cluster> makeCluster(const Profile &profile, Prompter &prompter)
{
    if (profile.isDemo)
        return std::make_unique<Cluster>(profile.name, std::make_unique<demo::DemoTransport>(),
                                         profile.policy, true);
    return std::make_unique<Cluster>(profile.name, std::make_unique<ssh::SshTransport>(profile.ssh, prompter),
                                     profile.policy);
}

} // namespace gresdeck
