#include "diagnosis/summary.h"
#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/nodes/causes.h"
#include "slurm/hostlist.h"

#include <map>

namespace gresdeck::diagnosis {
namespace {

using slurm::Node;
using Nodes = QList<const Node *>;

// More variants of a cause than this become one finding, which lists this many.
constexpr qsizetype mostVariants = 8;

/// Those of which sinfo says the same, and which therefore need judging only once.
QList<Nodes> grouped(const Nodes &nodes)
{
    QList<Nodes> groups;
    QHash<QString, qsizetype> places;
    for (const Node *node : nodes) {
        const QString words = node->rawState() + u' ' + node->reasonUser + u' ' + node->reason;
        const qsizetype place = *places.insert(words, places.value(words, groups.size()));
        groups.resize(places.size());
        groups[place] << node;
    }
    return groups;
}

QStringList evidenceOf(const Nodes &nodes)
{
    const QList<Nodes> groups = grouped(nodes);
    QStringList lines;
    for (const Nodes &group : groups.mid(0, mostVariants)) {
        const Node &node = *std::ranges::min(group, {}, &Node::reasonAt);
        const QString state = node.rawState();
        lines << (node.reason.isEmpty()
                      ? Tr::tr("sinfo lists %1 as %2").arg(placeOf(group), state)
                      : Tr::tr("sinfo lists %1 as %2 since %3, by %4: %5")
                            .arg(placeOf(group), state, timeText(node.reasonAt),
                                 node.reasonUser.isEmpty() ? unknownText() : node.reasonUser,
                                 oneLine(node.reason.left(500))));
    }
    if (groups.size() > mostVariants)
        lines << Tr::tr("…and %n more.", nullptr, int(groups.size() - mostVariants));
    return lines;
}

QList<Nodes> variantsOf(const NodeCause &cause, const Nodes &nodes)
{
    if (!cause.particularise)
        return {nodes};
    QMap<QString, Nodes> variants;
    for (const Nodes &alike : grouped(nodes)) {
        Finding finding;
        cause.particularise(finding, *alike.first(), {});
        variants[finding.title] << alike;
    }
    return variants.values();
}

} // namespace

QStringList namesOf(const Nodes &nodes)
{
    QStringList names;
    for (const Node *node : nodes)
        names << node->name;
    return names;
}

QString placeOf(const Nodes &nodes)
{
    constexpr qsizetype longest = 60;
    const QString list = slurm::compressHostlist(namesOf(nodes));
    return list.size() <= longest || nodes.size() == 1 ? list
                                                       : Tr::tr("%n node(s)", nullptr, int(nodes.size()));
}

QString withLoss(const QString &title, const Nodes &nodes)
{
    qint64 gpus = 0;
    for (const Node *node : nodes) {
        if (!node->gpusUnavailable())
            return Tr::tr("%1 (the number of GPUs lost is unknown).").arg(title);
        gpus += *node->gpusUnavailable();
    }
    return gpus == 0 ? Tr::tr("%1.").arg(title)
                     : Tr::tr("%1 (%2 lost).").arg(title, Tr::tr("%n GPU(s)", nullptr, int(gpus)));
}

Finding describe(const NodeCause &cause, const Nodes &nodes)
{
    const QString where = placeOf(nodes);
    Finding finding{.id = cause.id,
                    .severity = cause.severity,
                    .title = cause.title.arg(where),
                    .explanation = cause.explanation,
                    .evidence = evidenceOf(nodes),
                    .fixes = cause.fixes,
                    .nodes = namesOf(nodes)};
    if (cause.particularise && variantsOf(cause, nodes).size() == 1)
        cause.particularise(finding, *nodes.first(), where);
    finding.title = withLoss(finding.title, cause.severity == Severity::Info ? Nodes() : nodes);
    return finding;
}

QString requestAboutNodes(const Finding &finding)
{
    if (finding.fixes.isEmpty())
        return {};
    return Tr::tr("Could you look at %1? %2\n\n%3\n\nSuggested: %4")
        .arg(slurm::compressHostlist(finding.nodes), finding.title, finding.evidence.join(u'\n'),
             finding.fixes.join(u' '));
}

QString briefOf(const Node &node)
{
    const NodeCause *cause = causeOf(node);
    if (!cause)
        return {};
    return cause->brief.isEmpty() ? oneLine(node.reason) : cause->brief;
}

QList<Finding> summarizeNodes(const std::vector<Node> &nodes)
{
    Nodes out;
    for (const Node &node : nodes) {
        if (!node.takesJobs())
            out << &node;
    }
    std::map<const NodeCause *, Nodes> byCause;
    for (const Nodes &alike : grouped(out)) {
        if (const NodeCause *cause = causeOf(*alike.first()); cause && cause->severity != Severity::Info)
            byCause[cause] << alike;
    }

    QList<Finding> findings;
    for (const auto &[cause, affected] : byCause) {
        const QList<Nodes> variants = variantsOf(*cause, affected);
        for (const Nodes &group : variants.size() > mostVariants ? QList<Nodes>{affected} : variants) {
            findings << describe(*cause, group);
            findings.last().request = requestAboutNodes(findings.last());
        }
    }
    std::ranges::stable_sort(findings, std::greater(), [](const Finding &each) { return each.nodes.size(); });
    return worstFirst(findings);
}

} // namespace gresdeck::diagnosis
