#include "slurm/node.h"

#include "base/tr.h"
#include "slurm/memo.h"
#include "slurm/values.h"

#include <QRegularExpression>

namespace gresdeck::slurm {
namespace {

// clang-format off
enum Field {
    Name, Partition, State, Cpus, Memory, MemoryUsed, Gres, GresUsed, Features, Address, ReasonUser,
    ReasonTime, Reason,
};
const QStringList fields{
    "NodeList", "Partition", "StateLong", "CPUsState", "Memory", "AllocMem", "Gres", "GresUsed", "Features",
    "NodeAddr", "User", "TimeStamp", "Reason",
};
// clang-format on

std::optional<Node> readNode(const QStringList &values, Memo<parseGpuGres> &readGres)
{
    static const QRegularExpression stateShape(R"(\A(\w+)(.*)\z)");
    static const QRegularExpression nameShape(R"(\A[^\s,\[\]]+\z)");
    // It may end up in a ProxyCommand.
    static const QRegularExpression addressShape(R"(\A[\w:][\w.:-]*\z)");
    const auto state = stateShape.match(values[State]);
    if (!state.hasMatch() || !nameShape.match(values[Name]).hasMatch())
        return {};

    const GpuGres gpus = readGres(values[Gres]);
    const QStringList cpus = values[Cpus].split(u'/'); // allocated/idle/other/total
    Node node{.name = values[Name],
              .address = values[Address].contains(addressShape) ? values[Address] : QString(),
              .state = state.captured(1).toLower(),
              .marks = state.captured(2),
              .gpuTypes = gpus.types,
              .features = textOrNothing(values[Features]),
              .gpusTotal = gpus.count,
              .cpusTotal = parseCount(cpus.value(3)),
              .cpusUsed = parseCount(cpus.value(0)),
              .memoryMib = parseCount(values[Memory]),
              .memoryUsedMib = parseCount(values[MemoryUsed]),
              .reasonAt = parseTime(values[ReasonTime])};
    if (gpus.count == 0 || values[GresUsed].contains(u"gpu"))
        node.gpusUsed = readGres(values[GresUsed]).count;
    // "none" is what sinfo prints for no reason, unless somebody set it.
    if (values[Reason] != u"none" || node.reasonAt.isValid()) {
        node.reason = values[Reason];
        node.reasonUser = values[ReasonUser] == u"Unknown" ? QString() : values[ReasonUser];
    }
    return node;
}

QString markText(QChar mark)
{
    switch (mark.unicode()) {
    case u'*':
        return Tr::tr("not responding");
    case u'~':
        return Tr::tr("powered off");
    case u'#':
        return Tr::tr("powering up");
    case u'%':
    case u'!':
        return Tr::tr("powering down");
    case u'$':
        return Tr::tr("maintenance");
    case u'@':
    case u'^':
        return Tr::tr("rebooting");
    case u'-':
        return Tr::tr("planned");
    case u'+':
        return Tr::tr("completing");
    default:
        return mark;
    }
}

QString withMarks(const QString &state, const QString &marks)
{
    QStringList words{state};
    for (const QChar mark : marks)
        words << markText(mark);
    return words.join(", ");
}

std::optional<qint64> unusedGpus(const Node &node)
{
    if (!node.gpusTotal || !node.gpusUsed)
        return {};
    return std::max<qint64>(0, *node.gpusTotal - *node.gpusUsed);
}

} // namespace

Tone Node::tone() const
{
    return marks.contains(u'*') && !isOutOfService() ? Tone::Unknown : toneOf(state);
}

QString Node::stateText() const
{
    return withMarks(stateLabel(state), marks);
}

QString Node::stateInSentence() const
{
    return withMarks(stateLabel(state).toLower(), marks);
}

bool Node::isOutOfService() const
{
    return toneOf(state) == Tone::Drained || toneOf(state) == Tone::Failed;
}

bool Node::takesJobs() const
{
    // One that is planned for a later job still takes those that end before then.
    const bool isInUse = toneOf(state) == Tone::Busy || toneOf(state) == Tone::Good || state == u"planned";
    return isInUse && !marks.contains(u'*') && !marks.contains(u'$');
}

std::optional<qint64> Node::gpusFree() const
{
    return takesJobs() ? unusedGpus(*this) : 0;
}

std::optional<qint64> Node::gpusUnavailable() const
{
    return takesJobs() ? 0 : unusedGpus(*this);
}

Query<Snapshot<Node>> listNodes(const QString &name)
{
    const RecordFormat format(fields);
    QStringList arguments{"--noheader", "--all", "--Node", "--Format", format.option()};
    if (!name.isEmpty())
        arguments << "--nodes=" + name;
    return {slurmCommand("sinfo", arguments), [format](const QByteArray &output) {
                Snapshot<Node> nodes;
                Memo<parseGpuGres> readGres;
                const auto accept = [&nodes, &readGres](const QStringList &values) {
                    auto node = readNode(values, readGres);
                    // A node has a row for each of its partitions, and * marks the default one.
                    if (node)
                        nodes.add(std::move(*node)).partitions << QString(values[Partition]).remove(u'*');
                    return node.has_value();
                };
                return format.read(output, accept).map([&nodes](int unreadable) {
                    // sinfo gives them in no fixed order.
                    for (Node &node : nodes.rows)
                        node.partitions.sort();
                    nodes.unreadable = unreadable;
                    return std::move(nodes);
                });
            }};
}

} // namespace gresdeck::slurm
