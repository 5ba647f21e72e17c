#include "slurm/plans.h"

#include "base/text.h"
#include "base/tr.h"
#include "slurm/hostlist.h"

namespace gresdeck::slurm {
namespace {

template <typename Predicate>
QStringList namesOf(const std::vector<Node> &nodes, Predicate wanted)
{
    QStringList names;
    for (const Node &node : nodes) {
        if (wanted(node))
            names << node.name;
    }
    return names;
}

QMap<QString, QString> reasonsOf(const std::vector<Node> &nodes)
{
    QMap<QString, QString> reasons;
    for (const Node &node : nodes)
        reasons.insert(node.name, node.reason);
    return reasons;
}

Command updateNodes(const QStringList &names, const QStringList &settings)
{
    return slurmCommand("scontrol", QStringList{"update", "NodeName=" + compressHostlist(names)} + settings);
}

} // namespace

QStringList shortened(QStringList lines)
{
    constexpr qsizetype listedAtMost = 8;
    if (const int more = int(lines.size() - listedAtMost); more > 1) {
        lines.resize(listedAtMost);
        lines << Tr::tr("…and %n more.", nullptr, more);
    }
    return lines;
}

Result<Plan> drainPlan(const std::vector<Node> &nodes, const QString &reason)
{
    QString text = reason.trimmed();
    if (nodes.empty())
        return failure(ErrorKind::Input, Tr::tr("Choose a node first."));
    if (text.isEmpty())
        return failure(ErrorKind::Input,
                       Tr::tr("Give a reason, so that others know why the node is drained."));
    // scontrol takes one double quote off each end.
    if (text.startsWith(u'"') || text.endsWith(u'"'))
        text = u'"' + text + u'"';

    const QStringList names = namesOf(nodes, [](const Node &) { return true; });
    const QStringList busy = namesOf(nodes, [](const Node &node) { return node.cpusUsed > 0; });
    const QStringList explained = namesOf(nodes, [](const Node &node) { return !node.reason.isEmpty(); });
    Plan plan{.title = Tr::tr("Drain %n node(s)", nullptr, int(names.size())),
              .consequences = {Tr::tr("No new jobs will start on %1.").arg(compressHostlist(names))},
              .success = Tr::tr("Done: Slurm starts no new jobs on %1.").arg(compressHostlist(names)),
              .subject = Subject::Nodes,
              .targets = names,
              .reasonsSeen = reasonsOf(nodes),
              .command = updateNodes(names, {"State=DRAIN", "Reason=" + text})};
    if (!busy.isEmpty())
        plan.consequences << Tr::tr("The jobs running on %1 will continue.").arg(compressHostlist(busy));
    if (!explained.isEmpty())
        plan.consequences
            << Tr::tr("This replaces the reason already given for %1.").arg(compressHostlist(explained));
    return plan;
}

Result<Plan> resumePlan(const std::vector<Node> &nodes)
{
    if (nodes.empty())
        return failure(ErrorKind::Input, Tr::tr("Choose a node first."));
    // Slurm rejects the request if it names a node that is in service.
    const QStringList names = namesOf(nodes, [](const Node &node) { return node.isOutOfService(); });
    const QStringList others = namesOf(nodes, [](const Node &node) { return !node.isOutOfService(); });
    if (names.isEmpty()) {
        return failure(ErrorKind::Input, Tr::tr("There is nothing to resume: %1 is neither drained nor down.")
                                             .arg(compressHostlist(others)));
    }

    Plan plan{.title = Tr::tr("Resume %n node(s)", nullptr, int(names.size())),
              .consequences = {Tr::tr("Jobs can start on %1 at once.").arg(compressHostlist(names))},
              .success = Tr::tr("Returned %1 to service.").arg(compressHostlist(names)),
              .subject = Subject::Nodes,
              .targets = names,
              .reasonsSeen = reasonsOf(nodes),
              .command = updateNodes(names, {"State=RESUME"})};
    QStringList reasons;
    for (const Node &node : nodes) {
        if (node.isOutOfService() && !node.reason.isEmpty())
            reasons << Tr::tr("%1 was taken out for: %2").arg(node.name, oneLine(node.reason));
    }
    plan.consequences += shortened(reasons);
    if (!others.isEmpty())
        plan.consequences << Tr::tr("Already in service, and left alone: %1").arg(compressHostlist(others));
    return plan;
}

Result<> recheckNodes(const Plan &plan, const Snapshot<Node> &nodes)
{
    for (const QString &name : plan.targets) {
        const Node *node = nodes.find(name);
        if (!node || node->reason != plan.reasonsSeen.value(name)) {
            return failure(ErrorKind::Refused,
                           Tr::tr("Nothing was changed: somebody has changed %1 in the meantime.").arg(name),
                           Tr::tr("Review the plan again."));
        }
    }
    return {};
}

Result<std::vector<Node>> selectNodes(const Snapshot<Node> &nodes, const QString &hostlist)
{
    auto names = expandHostlist(hostlist);
    if (!names)
        return failure(names.error());
    names->removeDuplicates();
    std::vector<Node> selected;
    QStringList unknown;
    for (const QString &name : std::as_const(*names)) {
        if (const Node *node = nodes.find(name))
            selected.push_back(*node);
        else
            unknown << name;
    }
    if (!unknown.isEmpty())
        return failure(ErrorKind::Input,
                       Tr::tr("The cluster has no node named %1.").arg(compressHostlist(unknown)));
    return selected;
}

} // namespace gresdeck::slurm
