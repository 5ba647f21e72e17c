#include "settings/profile.h"

#include "base/tr.h"
#include "demo/demo_transport.h"
#include "kubernetes/exec/exec_transport.h"
#include "settings/keychain.h"
#include "ssh/ssh_transport.h"

namespace gresdeck {
namespace {

// Without the user, whom the cluster names itself.
QString addressOf(const Profile &profile)
{
    if (profile.usesExec())
        return "kubernetes:" + profile.settings.kubernetes->context + u'/'
               + profile.settings.kubernetes->space;
    const ssh::Target &target = profile.ssh;
    if (target.client == ssh::Client::Local)
        return "local";
    const QString host = target.host.section(u'@', -1);
    return target.jumps.isEmpty() ? host : host + " via " + target.jumps;
}

std::unique_ptr<Transport> makeTransport(const Profile &profile, Prompter &prompter)
{
    if (profile.usesExec())
        return std::make_unique<kube::ExecTransport>(*profile.settings.kubernetes, profile.entry);
    auto transport = std::make_unique<ssh::SshTransport>(profile.ssh, prompter);
    if (profile.settings.kubernetes)
        return std::make_unique<kube::WithKubectl>(std::move(transport));
    return transport;
}

} // namespace

Profile Profile::demo()
{
    return {.name = Tr::tr("Demo cluster"),
            .settings = {.kubernetes = demo::KubeSimulation::scope()},
            .isDemo = true};
}

// Scripts and drafts find a cluster by its name, so the usual names are the same in every language.
Profile Profile::local()
{
    return {.name = "This machine", .ssh = {.client = ssh::Client::Local}};
}

bool Profile::usesExec() const
{
    return settings.kubernetes && !isDemo && ssh.host.isEmpty() && ssh.client != ssh::Client::Local;
}

QString Profile::usualName() const
{
    if (usesExec())
        return settings.kubernetes->space + " on " + settings.kubernetes->context;
    return ssh.client == ssh::Client::Local ? local().name : ssh.host;
}

QString Profile::tokenPlace() const
{
    const PrometheusSite &site = settings.prometheus;
    return site.isTunnelled && ssh.client != ssh::Client::Local ? site.url + " via " + addressOf(*this)
                                                                : site.url;
}

std::unique_ptr<Cluster> makeCluster(const Profile &profile, Prompter &prompter)
{
    if (profile.isDemo)
        return std::make_unique<Cluster>(profile.name, std::make_unique<demo::DemoTransport>(),
                                         profile.settings);
    ClusterSettings settings = profile.settings;
    // Without SSH, a tunnel would protect nothing.
    settings.prometheus.isTunnelled =
        settings.prometheus.isTunnelled && profile.ssh.client != ssh::Client::Local;
    auto cluster = std::make_unique<Cluster>(profile.name, makeTransport(profile, prompter), settings,
                                             addressOf(profile));
    cluster->setTokenReader(std::bind_front(readToken, profile.tokenPlace()));
    return cluster;
}

} // namespace gresdeck
