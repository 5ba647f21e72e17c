#include "base/tr.h"
#include "diagnosis/cluster/context.h"

// Which releases of Slurm a cluster runs, and whether they work together.
namespace gresdeck::diagnosis::checkup {

std::optional<int> seriesOf(const QString &release)
{
    static const QRegularExpression shape(R"(\A(\d\d)\.(\d\d)\b)");
    const auto match = shape.match(release);
    if (!match.hasMatch())
        return {};
    const int months = (match.captured(1).toInt() - 23) * 12 + match.captured(2).toInt() - 11;
    return months / (months < 0 ? 9 : 6);
}

bool serves(int server, int client)
{
    return client <= server && server - client <= (server >= seriesOf("24.11") ? 3 : 2);
}

QList<Component> componentsOf(Checkup &context)
{
    QList<Component> components{
        {Tr::tr("The login node %1").arg(context.loginNode()), context.facts.site.release}};
    if (const QString release = context.capture("accounting", R"(= (\S+))"); !release.isEmpty()) {
        const Reading *reading = context.ran("accounting");
        components << Component{Tr::tr("Accounting"), release, reading->quote({reading->output.trimmed()}),
                                true};
    }
    if (const auto reading = context.need("versions", Tr::tr("The nodes' versions"))) {
        QMap<QString, QStringList> nodes;
        for (const QString &line : reading->output.split(u'\n')) {
            if (seriesOf(line))
                nodes[line.section(u'|', 0, 0)] << line.section(u'|', 1).trimmed();
        }
        for (const QString &release : nodes.keys()) {
            const QString names = nodes[release].join(u',');
            components << Component{Tr::tr("slurmd on %1").arg(names), release,
                                    reading->quote({release + u'|' + names})};
        }
    }
    return components;
}

void checkVersions(Checkup &context)
{
    const auto config = context.need("config", context.subject);
    if (!config)
        return;
    const QString release = context.capture("config", R"(^SLURM_VERSION += (\S+))");
    const auto controller = seriesOf(release);
    if (!controller) {
        context.notChecked << Unchecked{context.subject, Tr::tr("The controller did not name its version.")};
        return;
    }
    bool isUniform = true;
    for (const Component &component : componentsOf(context)) {
        const auto series = seriesOf(component.release);
        if (!series || series == controller)
            continue;
        isUniform = false;
        const bool works =
            component.isAccounting ? serves(*series, *controller) : serves(*controller, *series);
        const QString title =
            works ? Tr::tr("%1 runs Slurm %2 and the controller %3, which Slurm allows during an upgrade.")
                  : Tr::tr("%1 runs Slurm %2, which does not work with the controller's %3.");
        context.report(
            {.id = works ? QString("version-mixed") : QString("version-skew"),
             .severity = works ? Severity::Info : Severity::Error,
             .title = title.arg(component.name, component.release, release),
             .explanation =
                 Tr::tr("slurmdbd must be at least as new as the controller, and the controller as "
                        "new as the nodes and commands. Each may be two major releases ahead, or "
                        "three from 24.11."),
             .evidence = {component.evidence, config->quote({"SLURM_VERSION = " + release})},
             .fixes = {Tr::tr("Upgrade slurmdbd first, after saving its database, then the controller, and "
                              "then the nodes and login nodes.")}});
    }
    if (isUniform)
        context.passed << Tr::tr("Slurm's releases agree. The controller runs %1.").arg(release);
}

Probe accountingVersion()
{
    return filtered("sacctmgr", {"show", "config"}, "^SLURMDBD_VERSION");
}

Probes versionProbes()
{
    return {{"config", fresh(slurm::slurmCommand("scontrol", {"show", "config"}))},
            {"versions", fresh(slurm::slurmCommand(
                             "sinfo", {"--noheader", "--all", "--Format", "Version:|,NodeList:"}))}};
}

} // namespace gresdeck::diagnosis::checkup
