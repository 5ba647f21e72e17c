#include "profiles/target_options.h"

#include "base/tr.h"

#include <QFileInfo>

namespace gresdeck {
namespace {

int clustersNamed(const QCommandLineParser &parser)
{
    return int(parser.values("host").size() + parser.values("profile").size()) + int(parser.isSet("demo"));
}

/// A profile must find its files from any folder.
QString absolute(const QString &path)
{
    return path == u"none" ? path : QFileInfo(ssh::expandTilde(path)).absoluteFilePath();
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
            {"profile", Tr::tr("A saved cluster."), "NAME"},
            {"demo", Tr::tr("The built-in simulated cluster.")}};
}

Result<> checkTargetOptions(const QCommandLineParser &parser)
{
    if (clustersNamed(parser) > 1)
        return failure(ErrorKind::Input,
                       Tr::tr("Give only one of --host, --profile and --demo, and only once."));
    return {};
}

bool namesCluster(const QCommandLineParser &parser)
{
    return clustersNamed(parser) > 0;
}

Result<Profile> readTargetOptions(const QCommandLineParser &parser, const ProfileStore &store)
{
    if (parser.isSet("demo"))
        return Profile::demo();
    const QString host = parser.value("host");
    Result<Profile> profile = parser.isSet("profile") ? store.find(parser.value("profile"))
                                                      : Profile{.name = host, .ssh = {.host = host}};
    if (profile && parser.isSet("F"))
        profile->ssh.configFile = absolute(parser.value("F"));
    if (profile && parser.isSet("J"))
        profile->ssh.jumps = parser.value("J");
    if (profile && parser.isSet("i"))
        profile->ssh.keyFile = absolute(parser.value("i"));
    return profile;
}

} // namespace gresdeck
