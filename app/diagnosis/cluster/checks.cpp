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
std::vector<Row> rowsOf(Checkup &checkup, const QString &name, const slurm::Query<Snapshot<Row>> &query)
{
    const auto reading = checkup.need(name, checkup.subject);
    if (!reading)
        return {};
    const auto snapshot = query.parse(reading->output.toUtf8());
    if (!snapshot)
        checkup.notChecked << Unchecked{checkup.subject, snapshot.error().message};
    else if (snapshot->unreadable > 0)
        checkup.notChecked << Unchecked{checkup.subject, Tr::tr("Part of Slurm's answer could not be read.")};
    else if (snapshot->rows.empty())
        checkup.notChecked << Unchecked{checkup.subject, Tr::tr("Slurm lists none.")};
    return snapshot ? snapshot->rows : std::vector<Row>();
}

void checkNodes(Checkup &checkup)
{
    const auto nodes = rowsOf(checkup, "nodes", nodesQuery());
    const QList<Finding> findings = summarizeNodes(nodes);
    checkup.findings << findings;
    if (findings.isEmpty() && !nodes.empty()) {
        checkup.passed << Tr::tr("Nodes that take jobs: %1 of %2.")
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

void checkPartitions(Checkup &checkup)
{
    const auto partitions = rowsOf(checkup, "partitions", slurm::listPartitions());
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
        finding.evidence << checkup.ran("partitions")
                                ->quote(
                                    {QString("PartitionName=%1 State=%2 TotalNodes=%3")
                                         .arg(partition.name, partition.state,
                                              partition.totalNodes ? QString::number(*partition.totalNodes)
                                                                   : unknownText())});
        checkup.report(finding);
    }
    if (isAnyUsable)
        checkup.passed << Tr::tr("Partitions that are up: %1.").arg(usable.join(", "));
}

/// Newer releases say nothing when an optional plug-in does not load, so only plugstack.conf tells.
Probes pyxisProbes(const Checkup &checkup)
{
    Probes probes{{"pyxis", filtered("srun", {"--help"}, "^Usage|--container-image=")}};
    const Reading *help = checkup.ran("pyxis");
    if (help && help->status == 0 && !help->output.contains(u"--container-image")) {
        const QString folder = checkup.capture("config", "^SLURM_CONF += (.*)/");
        probes["plugstack"] =
            fresh(script("gresdeck-plugstack", findPyxis,
                         {checkup.capture("config", "^PlugStackConfig += (/.*)"),
                          (folder.isEmpty() ? QString("/etc/slurm") : folder) + "/plugstack.conf"}));
    }
    return probes;
}

void checkPyxis(Checkup &checkup)
{
    const QString configured = checkup.capture("plugstack", "^(.*pyxis.*)");
    const Reading *help = checkup.ran("pyxis");
    if (help && help->errors.contains(u"Plug-in initialization failed")) {
        checkup.report(
            {.id = "plugin-broken",
             .severity = Severity::Error,
             .title = Tr::tr("A plug-in that Slurm requires does not load on %1, so srun and sbatch "
                             "fail there.")
                          .arg(checkup.loginNode()),
             .explanation = Tr::tr("A plug-in such as Pyxis must be built for each major release of Slurm."),
             .evidence = {checkup.complaintOf("pyxis")},
             .fixes = {Tr::tr("Install or rebuild it, or take its line out of plugstack.conf.")}});
    } else if (help && help->output.contains(u"--container-image")) {
        checkup.passed << Tr::tr("Pyxis is installed on %1.").arg(checkup.loginNode());
    } else if (help
               && (help->errors.contains(QRegularExpression("spank: .*pyxis")) || !configured.isEmpty())) {
        checkup.report(
            {.id = "pyxis-broken",
             .title =
                 Tr::tr("Pyxis does not load on %1, so jobs cannot use containers.").arg(checkup.loginNode()),
             .explanation = Tr::tr("Pyxis must be built for each major release of Slurm."),
             .evidence = {help->errors.isEmpty() ? checkup.ran("plugstack")->quote({configured})
                                                 : checkup.complaintOf("pyxis")},
             .fixes = {Tr::tr("Install or rebuild it where plugstack.conf says that it is.")}});
    } else if (const auto usage = checkup.need("pyxis", checkup.subject)) {
        checkup.findings << Finding{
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
QList<ClusterCheck> checksOf(const Checkup &checkup)
{
    const auto ask = [](const QString &program, const QStringList &arguments = {}) {
        return fresh(slurm::slurmCommand(program, arguments));
    };
    // No controller is asked where Slurm's commands could not even tell their version.
    const Probes controller = checkup.facts.closed
                                  ? Probes()
                                  : Probes{{"ping", ask("scontrol", {"ping"})},
                                           {"partitions", fresh(slurm::listPartitions().command)},
                                           {"clock", fresh(script("gresdeck-clock", showClock), 10s)}};
    return {
        {Tr::tr("Connection"), Reach::Nothing, {{"host", fresh({"uname", {"-n"}}, 10s)}}, checkConnection},
        {Tr::tr("Controller and credentials"), Reach::LoginNode, controller, checkController},
        {Tr::tr("Storage"), Reach::LoginNode, storageProbes(checkup), checkStorage},
        {Tr::tr("Accounting"), Reach::Slurm, {{"accounting", accountingVersion()}}, checkAccounting},
        {Tr::tr("Accounting's backlog"), Reach::Controller, {{"sdiag", ask("sdiag")}}, checkBacklog},
        {Tr::tr("Clocks"), Reach::Controller, {}, checkClocks},
        {Tr::tr("Versions"), Reach::Controller, versionProbes(), checkVersions},
        {Tr::tr("Nodes"), Reach::Controller, {{"nodes", fresh(nodesQuery().command)}}, checkNodes},
        {Tr::tr("Partitions"), Reach::Controller, {}, checkPartitions},
        {Tr::tr("Pyxis"), Reach::Slurm, pyxisProbes(checkup), checkPyxis},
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
    const Checkup checkup{{.readings = readings}, facts};
    const Reach reach = reachOf(checkup);
    Probes probes;
    for (const ClusterCheck &check : checksOf(checkup)) {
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
    Checkup checkup{{.readings = readings}, facts};
    const Reach reach = reachOf(checkup);
    for (const ClusterCheck &check : checksOf(checkup)) {
        checkup.subject = check.subject;
        if (check.needs <= reach)
            check.judge(checkup);
        else
            checkup.notChecked << Unchecked{check.subject, obstacleAt(reach)};
    }
    return {worstFirst(checkup.findings), checkup.notChecked, checkup.passed, readings};
}

} // namespace gresdeck::diagnosis
