#include "diagnosis/cluster/checks.h"
#include "diagnosis/pending/context.h"
#include "diagnosis/summary.h"
#include "slurm/drain_reasons.h"
#include "slurm/node_plans.h"

namespace gresdeck::diagnosis {
namespace {

template <typename Row>
std::vector<Row> rowsOf(RuleContext &context, const QString &name, const QString &what,
                        const slurm::Query<Snapshot<Row>> &query)
{
    const auto list = context.read(name, what, query, freshAge);
    if (list && list->value.unreadable > 0)
        context.skip(what, Tr::tr("Part of Slurm's answer could not be read."));
    else if (list && list->value.rows.empty())
        context.skip(what, Tr::tr("Slurm lists none."));
    return list ? list->value.rows : std::vector<Row>();
}

void checkNodes(RuleContext &context, const QString &what)
{
    const auto nodes = rowsOf(context, "nodes", what, nodesQuery());
    QList<Finding> findings = summarizeNodes(nodes);
    for (Finding &finding : findings) {
        const QSet names(finding.nodes.cbegin(), finding.nodes.cend());
        std::vector<slurm::Node> resumable;
        std::ranges::copy_if(nodes, std::back_inserter(resumable), [&names](const slurm::Node &node) {
            return names.contains(node.name) && slurm::drainReasonOf(node)->endsByResuming
                   && node.state != u"inval";
        });
        if (context.facts.isAdministrator() && !resumable.empty())
            finding.plan = offer(slurm::resumePlan(resumable));
    }
    context.findings << findings;
    if (findings.isEmpty() && !nodes.empty()) {
        context.passed << Tr::tr("Nodes that take jobs: %1 of %2.")
                              .arg(std::ranges::count_if(nodes, &slurm::Node::takesJobs))
                              .arg(nodes.size());
    }
}

Finding whyUnusable(const slurm::Partition &partition)
{
    if (partition.state == u"UP") {
        return {.id = "partition-empty",
                .title = Tr::tr("Partition %1 has no nodes, so no job can run in it.").arg(partition.name),
                .explanation = Tr::tr("Its nodes may have been removed when the cluster was scaled down."),
                .fixes = {Tr::tr("Give it nodes in slurm.conf, or remove it.")}};
    }
    return {
        .id = "partition-" + partition.state.toLower(),
        .title = pending::closedPartitionTitle(partition),
        .explanation = Tr::tr(
            "It was closed with scontrol or in slurm.conf, perhaps for maintenance. Running jobs continue."),
        .fixes = {Tr::tr("Once the reason for closing it is gone, set its state to UP.")},
        .plan = offer(slurm::partitionPlan(partition, "UP"))};
}

void checkPartitions(RuleContext &context, const QString &what)
{
    const auto partitions = rowsOf(context, "partitions", what, slurm::listPartitions());
    const auto isUsable = [](const slurm::Partition &each) {
        return each.state == u"UP" && each.totalNodes != 0;
    };
    const bool isAnyUsable = std::ranges::any_of(partitions, isUsable);
    QStringList usable;
    for (const slurm::Partition &partition : partitions) {
        if (isUsable(partition)) {
            usable << partition.name;
            continue;
        }
        Finding finding = whyUnusable(partition);
        // Sites keep spare partitions hidden, and cloud ones empty until they are scaled up.
        const bool isSpare = partition.isHidden || (partition.state == u"UP" && !partition.isDefault);
        finding.severity = !isAnyUsable ? Severity::Error : isSpare ? Severity::Info : Severity::Warning;
        const QString line = "PartitionName=" + partition.name + " State=" + partition.state
                             + " TotalNodes=" + countText(partition.totalNodes);
        finding.evidence << context.ran("partitions")->quote({line});
        report(context, finding);
    }
    if (isAnyUsable)
        context.passed << Tr::tr("Partitions that are up: %1.").arg(usable.join(", "));
}

void checkPyxis(RuleContext &context, const QString &what)
{
    const Reading *help = context.run("pyxis", filtered("srun", {"--help"}, "^Usage|--container-image="));
    // Newer releases say nothing when an optional plug-in does not load, so only plugstack.conf tells.
    if (help && help->status == 0 && !help->output.contains(u"--container-image")) {
        const QString folder = context.setting("SLURM_CONF").section(u'/', 0, -2);
        const QString beside = (folder.isEmpty() ? QString("/etc/slurm") : folder) + "/plugstack.conf";
        context.run("plugstack",
                    fresh(probeScript("cluster/plugstack.sh", {context.setting("PlugStackConfig"), beside})));
    }
    const QString configured = context.capture("plugstack", "^(.*pyxis.*)");
    if (help && help->errors.contains(u"Plug-in initialization failed")) {
        report(
            context,
            {.id = "plugin-broken",
             .severity = Severity::Error,
             .title = Tr::tr("A plug-in that Slurm requires does not load on %1, so srun and sbatch "
                             "fail there.")
                          .arg(loginNodeOf(context)),
             .explanation = Tr::tr("A plug-in such as Pyxis must be built for each major release of Slurm."),
             .evidence = {complaintOf(context, "pyxis")},
             .fixes = {Tr::tr("Install or rebuild it, or take its line out of plugstack.conf.")}});
    } else if (help && help->output.contains(u"--container-image")) {
        context.passed << Tr::tr("Pyxis is installed on %1.").arg(loginNodeOf(context));
    } else if (help
               && (help->errors.contains(QRegularExpression("spank: .*pyxis")) || !configured.isEmpty())) {
        report(context,
               {.id = "pyxis-broken",
                .title = Tr::tr("Pyxis does not load on %1, so jobs cannot use containers.")
                             .arg(loginNodeOf(context)),
                .explanation = Tr::tr("Pyxis must be built for each major release of Slurm."),
                .evidence = {help->errors.isEmpty()
                                 ? context.need("plugstack", what).value_or(Reading()).quote({configured})
                                 : complaintOf(context, "pyxis")},
                .fixes = {Tr::tr("Install or rebuild it where plugstack.conf says that it is.")}});
    } else if (const auto usage = context.need("pyxis", what)) {
        context.findings << Finding{
            .id = "pyxis-absent",
            .severity = Severity::Info,
            .title = Tr::tr("This cluster has no Pyxis, so srun takes no --container-image."),
            .explanation = Tr::tr("That matters only to jobs that run in containers through Pyxis."),
            .evidence = {usage->quote({usage->output.trimmed()})}};
    }
}

QString obstacleAt(Reach reach)
{
    if (reach == Reach::Nothing)
        return Tr::tr("There is no connection.");
    return reach == Reach::LoginNode ? Tr::tr("Slurm's commands do not work on the login node.")
                                     : Tr::tr("The controller does not answer.");
}

} // namespace

Diagnosis judgeCluster(RuleContext context)
{
    // Causes stand before what they can break.
    const std::tuple<QString, Reach, void (*)(RuleContext &, const QString &)> checks[] = {
        {Tr::tr("Connection"), Reach::Nothing, checkConnection},
        {Tr::tr("Controller and credentials"), Reach::LoginNode, checkController},
        {Tr::tr("Storage"), Reach::LoginNode, checkStorage},
        {Tr::tr("Accounting"), Reach::Slurm, checkAccounting},
        {Tr::tr("Accounting's backlog"), Reach::Controller, checkBacklog},
        {Tr::tr("Clocks"), Reach::Controller, checkClocks},
        {Tr::tr("Versions"), Reach::Controller, checkVersions},
        {Tr::tr("Nodes"), Reach::Controller, checkNodes},
        {Tr::tr("Partitions"), Reach::Controller, checkPartitions},
        {Tr::tr("Pyxis"), Reach::Slurm, checkPyxis},
    };
    const Reach reach = reachOf(context);
    for (const auto &[what, needs, check] : checks)
        needs <= reach ? check(context, what) : context.skip(what, obstacleAt(reach));
    context.findings = worstFirst(context.findings);
    return Diagnosis(context);
}

std::optional<Snapshot<slurm::Node>> nodesIn(const Readings &readings)
{
    const auto reading = Diagnosis{.readings = readings}.need("nodes", {});
    if (!reading)
        return {};
    auto nodes = nodesQuery().parse(reading->output.toUtf8());
    return nodes ? std::optional(std::move(*nodes)) : std::nullopt;
}

QString loginNodeOf(const RuleContext &context)
{
    const QString name = context.capture("host", R"(\A(\S+))");
    return name.isEmpty() ? context.facts.name : name;
}

QString complaintOf(const RuleContext &context, const QString &name)
{
    constexpr qsizetype mostLines = 5;
    const Result<Reading> reading = context.readings.value(name, failure({}));
    if (!reading)
        return "$ " + reading.error().command + u'\n' + reading.error().message;
    QStringList lines = reading->errors.split(u'\n', Qt::SkipEmptyParts);
    lines.removeDuplicates();
    return reading->quote(lines.last(std::min(lines.size(), mostLines)));
}

void report(RuleContext &context, Finding finding)
{
    finding.evidence.removeAll(QString());
    finding.request = (QStringList{Tr::tr("Could you look at %1? %2").arg(context.facts.name, finding.title)}
                       + finding.evidence)
                          .join("\n\n");
    context.findings << finding;
}

Probe fresh(Command command, std::chrono::seconds timeout)
{
    command.timeout = timeout;
    return {command, freshAge};
}

Probe filtered(const QString &program, const QStringList &arguments, const QString &pattern)
{
    const QString source = R"(pattern=$1; shift; "$0" "$@" | grep -E "$pattern")";
    Command command = slurm::slurmCommand("sh", QStringList{"-c", source, program, pattern} + arguments);
    command.typed = quoted(QStringList{program} + arguments);
    return fresh(command);
}

} // namespace gresdeck::diagnosis
