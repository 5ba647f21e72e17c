#include "ssh/route.h"

#include "base/tr.h"

#include <QFileInfo>

namespace gresdeck::ssh {
namespace {

Result<Host> resolve(Route &route, const QString &text)
{
    return Destination::parse(text).and_then([&route](const Destination &destination) {
        return route.config.resolve(destination, route.warnings);
    });
}

/// Appends the hops that lead to `host`, and then the host. As in OpenSSH, only the first host of a
/// list of jumps brings jumps of its own.
Result<> reach(Route &route, const Host &host, QStringList visited)
{
    if (!host.proxyCommand.isEmpty()) {
        return failure(
            ErrorKind::Input,
            Tr::tr("%1 is configured with ProxyCommand, which Gresdeck does not run.").arg(host.alias),
            Tr::tr("Name the jump host instead, with ProxyJump or in the connection's settings."));
    }
    if (visited.contains(host.alias)) {
        return failure(ErrorKind::Input,
                       Tr::tr("The jumps go in a circle: %1.").arg((visited << host.alias).join(" → ")),
                       Tr::tr("Give the outermost host “ProxyJump none” in your SSH configuration."));
    }
    visited << host.alias;

    const QStringList jumps = host.proxyJump.split(u',', Qt::SkipEmptyParts);
    for (qsizetype index = 0; index < jumps.size(); ++index) {
        const auto jump = resolve(route, jumps[index]);
        if (!jump)
            return failure(jump.error());
        if (jump->alias == host.alias && jump->port == host.port) {
            route.warnings
                << Tr::tr("%1 is configured to jump through itself. That jump is skipped.").arg(host.alias);
            break;
        }
        if (index > 0)
            route.hops << *jump;
        else if (auto reached = reach(route, *jump, visited); !reached)
            return reached;
    }
    route.hops << host;
    return {};
}

} // namespace

Result<Route> Route::plan(const Target &target)
{
    auto config = Config::load(target.configFile);
    if (!config)
        return failure(config.error());
    Route route{.config = std::move(*config)};

    auto login = resolve(route, target.host);
    if (!login)
        return failure(login.error());
    if (!target.jumps.isEmpty()) {
        login->proxyJump = target.jumps == u"none" ? QString() : target.jumps;
        login->proxyCommand.clear();
    }
    if (const auto reached = reach(route, *login, {}); !reached)
        return failure(reached.error());

    if (const QString key = expandTilde(target.keyFile); !key.isEmpty()) {
        if (!QFileInfo(key).isFile())
            return failure(ErrorKind::Input, Tr::tr("There is no key file %1.").arg(key));
        for (Host &hop : route.hops) {
            hop.identityFiles.prepend(key);
            hop.identityFiles.removeDuplicates();
        }
    }
    route.warnings.removeDuplicates();
    return route;
}

Result<Host> Route::onwardTo(const QString &node) const
{
    const Host &login = hops.constLast();
    QStringList ignored;
    return config.resolve({.user = login.user, .alias = node}, ignored).map([&login](Host host) {
        host.identityFiles += login.identityFiles;
        host.identityFiles.removeDuplicates();
        // Reading the login node's files too is what lets a site's one file vouch for its nodes.
        host.globalKnownHosts += login.userKnownHosts;
        if (host.agentSocket.isEmpty())
            host.agentSocket = login.agentSocket;
        return host;
    });
}

} // namespace gresdeck::ssh
