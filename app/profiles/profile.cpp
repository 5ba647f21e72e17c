#include "profiles/profile.h"

#include "base/tr.h"
#include "demo/demo_transport.h"
#include "kubectl/kubectl_transport.h"
#include "profiles/token_store.h"
#include "ssh/ssh_transport.h"

namespace gresdeck {
namespace {

// Without the user, whom the cluster names itself.
QString addressOf(const ssh::Target &target)
{
    if (target.client == ssh::Client::Local)
        return "local";
    const QString host = target.host.section(u'@', -1);
    return target.jumps.isEmpty() ? host : host + " via " + target.jumps;
}

} // namespace

Profile Profile::demo()
{
    return {.name = Tr::tr("Demo cluster"),
            .policy = {.kubernetes = demo::KubeSimulation::scope()},
            .isDemo = true};
}

Profile Profile::local()
{
    return {.name = Tr::tr("This machine"), .ssh = {.client = ssh::Client::Local}};
}

QString Profile::tokenPlace() const
{
    const PrometheusSite &site = policy.prometheus;
    return site.isTunnelled && ssh.client != ssh::Client::Local ? site.url + " via " + addressOf(ssh)
                                                                : site.url;
}

std::unique_ptr<Cluster> makeCluster(const Profile &profile, Prompter &prompter)
{
    if (profile.isDemo)
        return std::make_unique<Cluster>(profile.name, std::make_unique<demo::DemoTransport>(),
                                         profile.policy);
    Policy policy = profile.policy;
    // Without SSH, a tunnel would protect nothing.
    policy.prometheus.isTunnelled = policy.prometheus.isTunnelled && profile.ssh.client != ssh::Client::Local;
    std::unique_ptr<Transport> transport = std::make_unique<ssh::SshTransport>(profile.ssh, prompter);
    if (policy.kubernetes)
        transport = std::make_unique<kube::WithKubectl>(std::move(transport));
    auto cluster =
        std::make_unique<Cluster>(profile.name, std::move(transport), policy, addressOf(profile.ssh));
    cluster->setTokenReader(std::bind_front(readToken, profile.tokenPlace()));
    return cluster;
}

} // namespace gresdeck
