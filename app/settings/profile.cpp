#include "settings/profile.h"

#include "base/tr.h"
#include "demo/demo_transport.h"
#include "kubernetes/exec/exec_transport.h"
#include "kubernetes/exec/kubectl_transport.h"
#include "settings/token_store.h"
#include "ssh/ssh_transport.h"

namespace gresdeck {
namespace {

// Without the user, whom the cluster names itself.
QString addressOf(const Profile &profile)
{
    if (profile.usesExec())
        return "kubernetes:" + profile.policy.kubernetes->context + u'/' + profile.policy.kubernetes->space;
    const ssh::Target &target = profile.ssh;
    if (target.client == ssh::Client::Local)
        return "local";
    const QString host = target.host.section(u'@', -1);
    return target.jumps.isEmpty() ? host : host + " via " + target.jumps;
}

std::unique_ptr<Transport> makeTransport(const Profile &profile, Prompter &prompter)
{
    if (profile.usesExec())
        return std::make_unique<kube::ExecTransport>(*profile.policy.kubernetes, profile.entry);
    auto transport = std::make_unique<ssh::SshTransport>(profile.ssh, prompter);
    if (profile.policy.kubernetes)
        return std::make_unique<kube::WithKubectl>(std::move(transport));
    return transport;
}

} // namespace

Profile Profile::demo()
{
    return {.name = Tr::tr("Demo cluster"),
            .policy = {.kubernetes = demo::KubeSimulation::scope()},
            .isDemo = true};
}

// Scripts and drafts find a cluster by its name, so the usual names are the same in every language.
Profile Profile::local()
{
    return {.name = "This machine", .ssh = {.client = ssh::Client::Local}};
}

bool Profile::usesExec() const
{
    return policy.kubernetes && !isDemo && ssh.host.isEmpty() && ssh.client != ssh::Client::Local;
}

QString Profile::usualName() const
{
    if (usesExec())
        return policy.kubernetes->space + " on " + policy.kubernetes->context;
    return ssh.client == ssh::Client::Local ? local().name : ssh.host;
}

QString Profile::tokenPlace() const
{
    const PrometheusSite &site = policy.prometheus;
    return site.isTunnelled && ssh.client != ssh::Client::Local ? site.url + " via " + addressOf(*this)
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
    auto cluster =
        std::make_unique<Cluster>(profile.name, makeTransport(profile, prompter), policy, addressOf(profile));
    cluster->setTokenReader(std::bind_front(readToken, profile.tokenPlace()));
    return cluster;
}

} // namespace gresdeck
