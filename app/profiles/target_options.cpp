#include "profiles/target_options.h"

#include "base/tr.h"
#include "ssh/config_file.h"

#include <QFileInfo>

namespace gresdeck {
namespace {

int clustersNamed(const QCommandLineParser &parser)
{
    return int(parser.values("host").size() + parser.values("profile").size()) + int(parser.isSet("demo"))
           + int(parser.isSet("local"));
}

/// A profile must find its files from any folder.
QString absolute(const QString &path)
{
    return path == u"none" ? path : QFileInfo(ssh::expandTilde(path)).absoluteFilePath();
}

Result<Profile> namedProfile(const QCommandLineParser &parser, const ProfileStore &store)
{
    if (parser.isSet("profile"))
        return store.find(parser.value("profile"));
    if (parser.isSet("demo") || parser.isSet("local"))
        return parser.isSet("demo") ? Profile::demo() : Profile::local();
    return Profile{.name = parser.value("host"), .ssh = {.host = parser.value("host")}};
}

} // namespace

QList<QCommandLineOption> targetOptions()
{
    return {{{"H", "host"},
             Tr::tr("A login node, or an alias from the SSH configuration."),
             "[USER@]HOST[:PORT]"},
            {"F", Tr::tr("The SSH configuration to read."), "FILE"},
            {"J", Tr::tr("Jump hosts, separated by commas."), "JUMPS"},
            {"i", Tr::tr("A private key."), "KEY"},
            {"o", Tr::tr("An option as in the SSH configuration."), "KEY=VALUE"},
            {"openssh", Tr::tr("Connect with your own ssh program.")},
            {"local", Tr::tr("Slurm on this machine.")},
            {"kube-namespace", Tr::tr("The Kubernetes namespace that Slurm runs in."), "NS"},
            {"kube-context", Tr::tr("The context of your kubeconfig."), "NAME"},
            {"setup", Tr::tr("A command that makes Slurm available."), "COMMAND"},
            {"read-only", Tr::tr("Refuse every change.")},
            {"profile", Tr::tr("A saved cluster."), "NAME"},
            {"demo", Tr::tr("The built-in simulated cluster.")}};
}

Result<> checkTargetOptions(const QCommandLineParser &parser)
{
    if (clustersNamed(parser) > 1)
        return failure(ErrorKind::Input,
                       Tr::tr("Give only one of --host, --profile, --local and --demo, and only once."));
    if (parser.isSet("local") && (parser.isSet("openssh") || parser.isSet("J") || parser.isSet("o")))
        return failure(ErrorKind::Input, Tr::tr("--local cannot be combined with --openssh, -J or -o."));
    return {};
}

bool namesCluster(const QCommandLineParser &parser)
{
    return clustersNamed(parser) > 0;
}

Result<Profile> readTargetOptions(const QCommandLineParser &parser, const ProfileStore &store)
{
    return namedProfile(parser, store).map([&parser](Profile profile) {
        if (parser.isSet("F"))
            profile.ssh.configFile = absolute(parser.value("F"));
        if (parser.isSet("J"))
            profile.ssh.jumps = parser.value("J");
        if (parser.isSet("i"))
            profile.ssh.keyFile = absolute(parser.value("i"));
        if (parser.isSet("openssh") && profile.ssh.client == ssh::Client::BuiltIn)
            profile.ssh.client = ssh::Client::OpenSsh;
        if (parser.isSet("setup"))
            profile.policy.setup = parser.value("setup").trimmed();
        if (parser.isSet("kube-namespace"))
            profile.policy.kubernetes = {parser.value("kube-context"), parser.value("kube-namespace")};
        profile.ssh.options = parser.values("o") + profile.ssh.options;
        profile.policy.isReadOnly = profile.policy.isReadOnly || parser.isSet("read-only");
        return profile;
    });
}

} // namespace gresdeck
