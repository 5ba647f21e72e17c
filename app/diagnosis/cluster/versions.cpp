#include "diagnosis/cluster/checks.h"

// Which releases of Slurm a cluster runs, and whether they work together.
namespace gresdeck::diagnosis {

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

QList<Component> componentsOf(RuleContext &context)
{
    QList<Component> components{
        {Tr::tr("The login node %1").arg(loginNodeOf(context)), context.facts.site.release}};
    if (const QString release = context.capture("accounting", R"(= (\S+))"); !release.isEmpty()) {
        const Reading *reading = context.ran("accounting");
        components << Component{Tr::tr("Accounting"), release, reading->quote({reading->output.trimmed()}),
                                true};
    }
    const Command versions =
        slurm::slurmCommand("sinfo", {"--noheader", "--all", "--Format", "Version:|,NodeList:"});
    if (const auto reading = context.read("versions", Tr::tr("The nodes' versions"), fresh(versions))) {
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

void checkVersions(RuleContext &context, const QString &what)
{
    if (!context.readConfig(what, freshAge))
        return;
    const QString release = context.setting("SLURM_VERSION");
    const auto controller = seriesOf(release);
    if (!controller)
        return context.skip(what, Tr::tr("The controller did not name its version."));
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
        report(context,
               {.id = works ? QString("version-mixed") : QString("version-skew"),
                .severity = works ? Severity::Info : Severity::Error,
                .title = title.arg(component.name, component.release, release),
                .explanation = Tr::tr(
                    "slurmdbd must be at least as new as the controller, and the controller as new as the "
                    "nodes and commands. Each may be two major releases ahead, or three from 24.11."),
                .evidence = {component.evidence, context.quoteSetting("SLURM_VERSION")},
                .fixes = {Tr::tr("Upgrade slurmdbd first, after saving its database, then the controller, "
                                 "and then the nodes and login nodes.")}});
    }
    if (isUniform)
        context.passed << Tr::tr("Slurm's releases agree. The controller runs %1.").arg(release);
}

Probe accountingVersion()
{
    return filtered("sacctmgr", {"show", "config"}, "^SLURMDBD_VERSION");
}

} // namespace gresdeck::diagnosis
