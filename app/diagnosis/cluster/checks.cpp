#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/cluster/context.h"
#include "diagnosis/summary.h"
#include "slurm/hostlist.h"
#include "slurm/node_plans.h"

using namespace std::chrono_literals;

namespace gresdeck::diagnosis {
namespace {

using namespace checkup;

// The time that a credential gets, but never the credential. Only auth/slurm has those sockets.
constexpr char showClock[] = R"sh(ls /run/slurm*/sack.socket $SLURM_SACK_SOCKET 2>/dev/null
{ munge -n | unmunge; } 2>/dev/null || date '+Time: %F %T %z (%s)')sh";

// The lines that load Pyxis, in the first of the files that exists and in those that it includes.
constexpr char findPyxis[] = R"sh(look() {
    grep -sH '^[[:space:]]*optional.*pyxis' "$1"
    [ "$2" -gt 3 ] || for file in $(sed -n 's/^[[:space:]]*include[[:space:]]//p' "$1"); do look "$file" $(($2 + 1)); done
}
for first in "$1" "${SLURM_CONF%/*}/plugstack.conf" "$2" /run/slurm/conf/plugstack.conf; do
    [ -f "$first" ] && cd "${first%/*}" && { look "$first" 0; break; }
done; true)sh";

// Made once, because its command and its parser share a random separator.
const slurm::Query<Snapshot<slurm::Node>> &nodesQuery()
{
    static const auto query = slurm::listNodes();
    return query;
}

template <typename Row>
std::vector<Row> rowsOf(Checkup &context, const QString &name, const slurm::Query<Snapshot<Row>> &query)
{
    const auto reading = context.need(name, context.subject);
    if (!reading)
        return {};
    const auto snapshot = query.parse(reading->output.toUtf8());
    if (!snapshot)
        context.notChecked << Unchecked{context.subject, snapshot.error().message};
    else if (snapshot->unreadable > 0)
        context.notChecked << Unchecked{context.subject, Tr::tr("Part of Slurm's answer could not be read.")};
    else if (snapshot->rows.empty())
        context.notChecked << Unchecked{context.subject, Tr::tr("Slurm lists none.")};
    return snapshot ? snapshot->rows : std::vector<Row>();
}

void checkNodes(Checkup &context)
{
    const auto nodes = rowsOf(context, "nodes", nodesQuery());
    const QList<Finding> findings = summarizeNodes(nodes);
    context.findings << findings;
    if (findings.isEmpty() && !nodes.empty()) {
        context.passed << Tr::tr("Nodes that take jobs: %1 of %2.")
                              .arg(std::ranges::count_if(nodes, &slurm::Node::takesJobs))
                              .arg(nodes.size());
    }
}

Finding closedPartition(const slurm::Partition &partition)
{
    const QString title = partition.state == u"DOWN"
                              ? Tr::tr("Partition %1 is down, so its jobs wait and none starts.")
                          : partition.state == u"DRAIN"
                              ? Tr::tr("Partition %1 is draining, so it refuses new jobs.")
                              : Tr::tr("Partition %1 is inactive, so it neither accepts nor starts jobs.");
    Finding finding{.id = "partition-" + partition.state.toLower(),
                    .title = title.arg(partition.name),
                    .explanation = Tr::tr("An administrator or slurm.conf has set it so, perhaps for "
                                          "maintenance. Running jobs continue."),
                    .fixes = {Tr::tr("Once the reason for closing it is gone, set it up.")}};
    if (const auto plan = slurm::partitionPlan(partition, "UP"))
        finding.plan = std::make_shared<const Plan>(*plan);
    return finding;
}

Finding emptyPartition(const slurm::Partition &partition)
{
    return {.id = "partition-empty",
            .title = Tr::tr("Partition %1 has no nodes, so no job can run in it.").arg(partition.name),
            .explanation = Tr::tr("Its nodes may have been removed when the cluster was scaled down."),
            .fixes = {Tr::tr("Give it nodes in slurm.conf, or remove it.")}};
}

void checkPartitions(Checkup &context)
{
    const auto partitions = rowsOf(context, "partitions", slurm::listPartitions());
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
        Finding finding = partition.state == u"UP" ? emptyPartition(partition) : closedPartition(partition);
        // Sites keep spare partitions hidden, and cloud ones empty until they are scaled up.
        const bool isSpare = partition.isHidden || (partition.state == u"UP" && !partition.isDefault);
        finding.severity = !isAnyUsable ? Severity::Error : isSpare ? Severity::Info : Severity::Warning;
        finding.evidence << context.ran("partitions")
                                ->quote(
                                    {QString("PartitionName=%1 State=%2 TotalNodes=%3")
                                         .arg(partition.name, partition.state,
                                              partition.totalNodes ? QString::number(*partition.totalNodes)
                                                                   : unknownText())});
        context.report(finding);
    }
    if (isAnyUsable)
        context.passed << Tr::tr("Partitions that are up: %1.").arg(usable.join(", "));
}

/// Newer releases say nothing when an optional plug-in does not load, so only plugstack.conf tells.
Probes pyxisProbes(const Checkup &context)
{
    Probes probes{{"pyxis", filtered("srun", {"--help"}, "^Usage|--container-image=")}};
    const Reading *help = context.ran("pyxis");
    if (help && help->status == 0 && !help->output.contains(u"--container-image")) {
        const QString folder = context.capture("config", "^SLURM_CONF += (.*)/");
        probes["plugstack"] =
            fresh(script("gresdeck-plugstack", findPyxis,
                         {context.capture("config", "^PlugStackConfig += (/.*)"),
                          (folder.isEmpty() ? QString("/etc/slurm") : folder) + "/plugstack.conf"}));
    }
    return probes;
}

void checkPyxis(Checkup &context)
{
    const QString configured = context.capture("plugstack", "^(.*pyxis.*)");
    const Reading *help = context.ran("pyxis");
    if (help && help->errors.contains(u"Plug-in initialization failed")) {
        context.report(
            {.id = "plugin-broken",
             .severity = Severity::Error,
             .title = Tr::tr("A plug-in that Slurm requires does not load on %1, so srun and sbatch "
                             "fail there.")
                          .arg(context.loginNode()),
             .explanation = Tr::tr("A plug-in such as Pyxis must be built for each major release of Slurm."),
             .evidence = {context.complaintOf("pyxis")},
             .fixes = {Tr::tr("Install or rebuild it, or take its line out of plugstack.conf.")}});
    } else if (help && help->output.contains(u"--container-image")) {
        context.passed << Tr::tr("Pyxis is installed on %1.").arg(context.loginNode());
    } else if (help
               && (help->errors.contains(QRegularExpression("spank: .*pyxis")) || !configured.isEmpty())) {
        context.report(
            {.id = "pyxis-broken",
             .title =
                 Tr::tr("Pyxis does not load on %1, so jobs cannot use containers.").arg(context.loginNode()),
             .explanation = Tr::tr("Pyxis must be built for each major release of Slurm."),
             .evidence = {help->errors.isEmpty() ? context.ran("plugstack")->quote({configured})
                                                 : context.complaintOf("pyxis")},
             .fixes = {Tr::tr("Install or rebuild it where plugstack.conf says that it is.")}});
    } else if (const auto usage = context.need("pyxis", context.subject)) {
        context.findings << Finding{
            .id = "pyxis-absent",
            .severity = Severity::Info,
            .title = Tr::tr("This cluster has no Pyxis, so srun takes no --container-image."),
            .explanation = Tr::tr("That matters only to jobs that run in containers through Pyxis."),
            .evidence = {usage->quote({usage->output.trimmed()})}};
    }
}

struct ClusterCheck {
    QString subject;
    Reach needs;
    Probes probes;
    void (*judge)(Checkup &);
};

// Causes stand before what they can break.
QList<ClusterCheck> checksOf(const Checkup &context)
{
    const auto ask = [](const QString &program, const QStringList &arguments = {}) {
        return fresh(slurm::slurmCommand(program, arguments));
    };
    // No controller is asked where Slurm's commands could not even tell their version.
    const Probes controller = context.facts.closed
                                  ? Probes()
                                  : Probes{{"ping", ask("scontrol", {"ping"})},
                                           {"partitions", fresh(slurm::listPartitions().command)},
                                           {"clock", fresh(script("gresdeck-clock", showClock), 10s)}};
    return {
        {Tr::tr("Connection"), Reach::Nothing, {{"host", fresh({"uname", {"-n"}}, 10s)}}, checkConnection},
        {Tr::tr("Controller and credentials"), Reach::LoginNode, controller, checkController},
        {Tr::tr("Storage"), Reach::LoginNode, storageProbes(context), checkStorage},
        {Tr::tr("Accounting"), Reach::Slurm, {{"accounting", accountingVersion()}}, checkAccounting},
        {Tr::tr("Accounting's backlog"), Reach::Controller, {{"sdiag", ask("sdiag")}}, checkBacklog},
        {Tr::tr("Clocks"), Reach::Controller, {}, checkClocks},
        {Tr::tr("Versions"), Reach::Controller, versionProbes(), checkVersions},
        {Tr::tr("Nodes"), Reach::Controller, {{"nodes", fresh(nodesQuery().command)}}, checkNodes},
        {Tr::tr("Partitions"), Reach::Controller, {}, checkPartitions},
        {Tr::tr("Pyxis"), Reach::Slurm, pyxisProbes(context), checkPyxis},
    };
}

QString obstacleAt(Reach reach)
{
    if (reach == Reach::Nothing)
        return Tr::tr("There is no connection.");
    return reach == Reach::LoginNode ? Tr::tr("Slurm's commands do not work on the login node.")
                                     : Tr::tr("The controller does not answer.");
}

} // namespace

Probes nextClusterProbes(const ClusterFacts &facts, const Readings &readings)
{
    const Checkup context{{.readings = readings}, facts};
    const Reach reach = reachOf(context);
    Probes probes;
    for (const ClusterCheck &check : checksOf(context)) {
        if (check.needs <= reach)
            probes.insert(check.probes);
    }
    for (const QString &name : readings.keys())
        probes.remove(name);
    return probes;
}

std::optional<Snapshot<slurm::Node>> nodesIn(const Readings &readings)
{
    const auto reading = Diagnosis{.readings = readings}.need("nodes", {});
    if (!reading)
        return {};
    auto nodes = nodesQuery().parse(reading->output.toUtf8());
    return nodes ? std::optional(std::move(*nodes)) : std::nullopt;
}

Diagnosis judgeCluster(const ClusterFacts &facts, const Readings &readings)
{
    Checkup context{{.readings = readings}, facts};
    const Reach reach = reachOf(context);
    for (const ClusterCheck &check : checksOf(context)) {
        context.subject = check.subject;
        if (check.needs <= reach)
            check.judge(context);
        else
            context.notChecked << Unchecked{check.subject, obstacleAt(reach)};
    }
    return {worstFirst(context.findings), context.notChecked, context.passed, readings};
}

} // namespace gresdeck::diagnosis
