#include "slurm/node.h"

#include "base/tr.h"
#include "slurm/hostlist.h"
#include "slurm/memo.h"

#include <QRegularExpression>

namespace gresdeck::slurm {
namespace {

// clang-format off
enum Field {
    Name, Partition, State, Cpus, Memory, MemoryUsed, Gres, GresUsed, Features, Address, ReasonUser,
    ReasonTime, Reason, Flags, PartitionState,
};
// Slurm 20.11 has no StateComplete. Its sinfo complains, leaves the field empty, and succeeds.
const QStringList fields{
    "NodeList", "Partition", "StateLong", "CPUsState", "Memory", "AllocMem", "Gres", "GresUsed", "Features",
    "NodeAddr", "User", "TimeStamp", "Reason", "StateComplete", "Available",
};
// clang-format on

struct GpuUse {
    std::optional<qint64> gpus;
    std::optional<qint64> freeParts;
};

GpuUse readGpuUse(const QString &gresUsed)
{
    const GpuGres whole = parseGpuGres(gresUsed);
    const SharedGres parts = parseSharedGres(gresUsed);
    GpuUse use;
    if (whole.count && (parts.count == 0 || !parts.indices.isEmpty()))
        use.gpus = *whole.count + parts.indices.size();
    for (int index = 0; index < parts.unused.size(); ++index)
        use.freeParts = use.freeParts.value_or(0) + (whole.indices.contains(index) ? 0 : parts.unused[index]);
    return use;
}

/// A state has the word "reserved" only where there is nothing else to say.
void markReserved(Node &node)
{
    if (node.state == u"idle" || node.state == u"planned")
        node.state = "reserved";
    node.isReserved = node.takesJobs();
}

/// Thousands of nodes have the same few texts.
struct GresReaders {
    Memo<parseGpuGres> gpus;
    Memo<parseSharedGres> parts;
    Memo<readGpuUse> use;
};

std::optional<Node> readNode(const QStringList &values, GresReaders &read)
{
    static const QRegularExpression stateShape(R"(\A(\w+)(.*)\z)");
    static const QRegularExpression nameShape(R"(\A[^\s,\[\]]+\z)");
    // It may end up in a ProxyCommand.
    static const QRegularExpression addressShape(R"(\A[\w:][\w.:-]*\z)");
    const auto state = stateShape.match(values[State]);
    if (!state.hasMatch() || !nameShape.match(values[Name]).hasMatch())
        return {};

    const GpuGres gpus = read.gpus(values[Gres]);
    const SharedGres parts = read.parts(values[Gres]);
    const GpuUse use = read.use(values[GresUsed]);
    const QStringList cpus = values[Cpus].split(u'/'); // allocated/idle/other/total
    Node node{.name = values[Name],
              .address = values[Address].contains(addressShape) ? values[Address] : QString(),
              .state = state.captured(1).toLower(),
              .marks = state.captured(2),
              .gpuTypes = gpus.types,
              .features = textOrNothing(values[Features]),
              .gpusTotal = gpus.count,
              .gpuParts = {parts.name, parts.count, use.freeParts},
              .cpusTotal = parseCount(cpus.value(3)),
              .cpusUsed = parseCount(cpus.value(0)),
              .memoryMib = parseCount(values[Memory]),
              .memoryUsedMib = parseCount(values[MemoryUsed]),
              .reasonAt = parseTime(values[ReasonTime])};
    if (gpus.count == 0 || values[GresUsed].contains(u"gpu"))
        node.gpusUsed = use.gpus;
    // A state has room for one mark.
    if (values[Flags].contains(u"powered_down") && !node.isPoweredOff())
        node.marks += u'~';
    if (values[Flags].contains(u"reserved"))
        markReserved(node);
    // "none" is what sinfo prints for no reason, unless somebody set it.
    if (values[Reason] != u"none" || node.reasonAt.isValid()) {
        node.reason = values[Reason];
        node.reasonUser = values[ReasonUser] == u"Unknown" ? QString() : values[ReasonUser];
    }
    return node;
}

/// A node has a row for each of its partitions, and * marks the default one.
void addPartition(Node &node, const QStringList &values)
{
    node.partitions << QString(values[Partition]).remove(u'*');
    if (const QString state = textOrNothing(values[PartitionState]); !state.isEmpty() && state != u"up")
        node.closedPartitions << node.partitions.constLast();
}

QString markText(QChar mark)
{
    const auto isAmong = [mark](QStringView marks) { return marks.contains(mark); };
    return isAmong(u"*")    ? Tr::tr("not responding")
           : isAmong(u"~")  ? Tr::tr("powered off")
           : isAmong(u"#")  ? Tr::tr("powering up")
           : isAmong(u"%!") ? Tr::tr("powering down")
           : isAmong(u"$")  ? Tr::tr("maintenance")
           : isAmong(u"@^") ? Tr::tr("rebooting")
           : isAmong(u"-")  ? Tr::tr("planned")
           : isAmong(u"+")  ? Tr::tr("completing")
                            : QString(mark);
}

QString withMarks(const QString &state, const Node &node)
{
    QStringList words{state};
    if (node.isReserved)
        words << Tr::tr("reserved");
    for (const QChar mark : node.marks)
        words << markText(mark);
    return words.join(", ");
}

std::optional<qint64> unusedGpus(const Node &node)
{
    if (!node.gpusTotal || !node.gpusUsed)
        return {};
    return std::max<qint64>(0, *node.gpusTotal - *node.gpusUsed);
}

/// Slurm 20.11 prints no flags, but it can select by them. The first line is then the list of reserved nodes.
Query<Snapshot<Node>> withReservedNodes(const Query<Snapshot<Node>> &sinfo)
{
    constexpr char both[] = R"(nodes=$(sinfo -ha -t reserved -o %N) && echo "$nodes" && exec sinfo "$@")";
    return {slurmCommand("sh", script("gresdeck-nodes", both, sinfo.command.arguments).arguments),
            [parse = sinfo.parse](const QByteArray &output) -> Result<Snapshot<Node>> {
                const qsizetype end = output.indexOf('\n');
                const auto reserved = expandHostlist(QString::fromUtf8(output.left(end)));
                if (!reserved)
                    return failure(unexpectedOutput(output));
                return parse(output.mid(end + 1)).map([&reserved](Snapshot<Node> nodes) {
                    for (const QString &name : *reserved) {
                        if (nodes.index.contains(name))
                            markReserved(nodes.rows[nodes.index.value(name)]);
                    }
                    return nodes;
                });
            }};
}

} // namespace

Tone Node::tone() const
{
    const bool isSilent = marks.contains(u'*') || (isPoweredOff() && takesJobs());
    return isSilent && !isOutOfService() ? Tone::Unknown : toneOf(state);
}

QString Node::rawState() const
{
    return state + marks + (isReserved ? QString("+reserved") : QString());
}

QString Node::stateText() const
{
    return withMarks(stateLabel(state), *this);
}

QString Node::stateInSentence() const
{
    return withMarks(stateLabel(state).toLower(), *this);
}

bool Node::isOutOfService() const
{
    return toneOf(state) == Tone::Drained || toneOf(state) == Tone::Failed;
}

bool Node::takesJobs() const
{
    // One that is planned for a later job still takes those that end before then.
    const bool isInUse = toneOf(state) == Tone::Busy || toneOf(state) == Tone::Good || state == u"planned";
    return isInUse && !isReserved && !marks.contains(u'*') && !marks.contains(u'$');
}

std::optional<qint64> Node::gpusFree() const
{
    return takesJobs() ? unusedGpus(*this) : 0;
}

std::optional<qint64> Node::gpusUnavailable() const
{
    return takesJobs() ? 0 : unusedGpus(*this);
}

Query<Snapshot<Node>> listNodes(const QString &name, Version version)
{
    const RecordFormat format(fields);
    QStringList arguments{"--noheader", "--all", "--Node", "--Format", format.option()};
    if (!name.isEmpty())
        arguments << "--nodes=" + name;
    const auto parse = [format](const QByteArray &output) {
        Snapshot<Node> nodes;
        GresReaders readGres;
        const auto accept = [&nodes, &readGres](const QStringList &values) {
            auto node = readNode(values, readGres);
            if (node)
                addPartition(nodes.add(std::move(*node)), values);
            return node.has_value();
        };
        return format.read(output, accept).map([&nodes](int unreadable) {
            // sinfo gives them in no fixed order.
            for (Node &node : nodes.rows)
                node.partitions.sort();
            nodes.unreadable = unreadable;
            return std::move(nodes);
        });
    };
    const Query<Snapshot<Node>> sinfo{slurmCommand("sinfo", arguments), parse};
    return version.year > 0 && !version.isAtLeast(21, 8) ? withReservedNodes(sinfo) : sinfo;
}

Query<Snapshot<Node>> watchNodes(const SnapshotPtr<Node> &previous, Version version)
{
    Query<Snapshot<Node>> query = listNodes({}, version);
    query.parse = [parse = query.parse, previous](const QByteArray &output) {
        Result<Snapshot<Node>> nodes = parse(output);
        if (!nodes || !previous)
            return nodes;
        for (Node &node : nodes->rows) {
            const Node *before = node.marks.contains(u'*') ? previous->find(node.name) : nullptr;
            if (before && before->isOutOfService() && !before->marks.contains(u'*') && !node.isOutOfService())
                node.marks.remove(u'*');
        }
        return nodes;
    };
    return query;
}

} // namespace gresdeck::slurm
