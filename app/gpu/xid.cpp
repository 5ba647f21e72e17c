#include "gpu/xid.h"

#include "base/text.h"
#include "base/tr.h"

#include <QRegularExpression>

namespace gresdeck::gpu {
namespace {

enum class Fix { Debug, Follow, Restart, Watch, Remap, Reset, Link, Replace, Reboot, Inspect, Unknown };

constexpr int recoveryXid = 154;

struct Meaning {
    QList<int> codes;
    Fix fix = Fix::Unknown;
    QString text;
};

Meaning meaningOf(int code)
{
    using enum Fix;
    const QList<Meaning> catalogue{
        {{13, 69}, Debug, Tr::tr("a kernel has faulted")},
        {{31}, Debug, Tr::tr("a kernel has used a bad address")},
        {{11, 25, 32, 80}, Debug, Tr::tr("a command stream was invalid")},
        {{43}, Debug, Tr::tr("work was stopped after a fault")},
        {{45}, Follow, Tr::tr("clean-up after another error or a kill")},
        {{46}, Reset, Tr::tr("the GPU has stopped processing")},
        {{48, 171, 172}, Reset, Tr::tr("an uncorrectable memory error")},
        {{54}, Inspect, Tr::tr("auxiliary power is missing")},
        {{62}, Reset, Tr::tr("the firmware has halted")},
        {{63}, Remap, Tr::tr("a memory row is marked for remapping")},
        {{64}, Replace, Tr::tr("remapping a memory row has failed")},
        {{74, 144, 145, 146, 147, 148, 149, 150}, Link, Tr::tr("an NVLink fault")},
        {{79}, Reboot, Tr::tr("the GPU has fallen off the bus")},
        {{92}, Watch, Tr::tr("many corrected memory errors")},
        {{94}, Restart, Tr::tr("a memory error, confined to one process")},
        {{95, 140}, Reset, Tr::tr("a memory error that was not contained")},
        {{109}, Reset, Tr::tr("a context switch has timed out")},
        {{110}, Reset, Tr::tr("a security fault")},
        {{119}, Reset, Tr::tr("the firmware does not answer")},
        {{120}, Reset, Tr::tr("the firmware has failed")},
        {{136}, Reset, Tr::tr("link training has failed")},
        {{143}, Reset, Tr::tr("the GPU could not be initialised")},
        {{151}, Reboot, Tr::tr("a key rotation has failed")},
        {{recoveryXid}, Follow, Tr::tr("the recovery that another error needs")},
        {{155}, Reset, Tr::tr("an NVLink fault")},
        {{156}, Reset, Tr::tr("a resource was retired")},
        {{158}, Reset, Tr::tr("a fatal timeout")},
    };
    const auto found =
        std::ranges::find_if(catalogue, [code](const Meaning &row) { return row.codes.contains(code); });
    return found == catalogue.end() ? Meaning{.text = Tr::tr("an error that Gresdeck does not know")}
                                    : *found;
}

/// Of "GPU recovery action changed from 0x0 (None) to 0x1 (GPU Reset Required)".
Fix recoveryIn(const QString &text)
{
    static const QRegularExpression change(R"( to 0x0*[1-9a-f][[:xdigit:]]* \(([^)]*))");
    const auto match = change.match(text);
    if (!match.hasMatch())
        return Fix::Follow;
    return match.capturedView(1).contains(u"Reboot") ? Fix::Reboot : Fix::Reset;
}

struct Blame {
    QString verdict;
    QString sentence;
};

struct Advice {
    Severity severity = Severity::Warning;
    Blame blame;
    QString fix;
};

Advice adviceFor(Fix fix)
{
    using enum Severity;
    const Blame hardware{Tr::tr("hardware fault"),
                         Tr::tr("The hardware or its driver is at fault, not the application.")};
    const Blame application{Tr::tr("application fault"),
                            Tr::tr("The application is probably at fault, not the hardware.")};
    const Blame neither{Tr::tr("a consequence"),
                        Tr::tr("By itself, it blames neither the application nor the hardware.")};
    const Blame unknown{Tr::tr("unknown fault"),
                        Tr::tr("It is not known whether the application or the hardware is at fault.")};
    using enum Fix;
    const QMap<Fix, Advice> table{
        {Debug,
         {Warning, application,
          Tr::tr("Run it under compute-sanitizer. Suspect the GPU only if other programs fail on it too.")}},
        {Follow, {Info, neither, Tr::tr("Go by the driver's words, and by any other Xid at that time.")}},
        {Restart, {Warning, hardware, Tr::tr("Restart the application. The GPU's other work is unharmed.")}},
        {Watch, {Warning, hardware, Tr::tr("No data is lost. Have the GPU tested if it goes on.")}},
        {Remap, {Warning, hardware, Tr::tr("Reset the GPU when it is next free.")}},
        {Reset, {Error, hardware, Tr::tr("Drain the node, and reset the GPU or reboot once it is empty.")}},
        {Link,
         {Warning, hardware, Tr::tr("If the driver calls it fatal, drain the node and reset its GPUs.")}},
        {Replace, {Error, hardware, Tr::tr("Drain the node, reset the GPU, and ask the vendor to test it.")}},
        {Reboot,
         {Error, hardware,
          Tr::tr("Drain and reboot the node. If it happens again, ask the vendor to test the GPU.")}},
        {Inspect, {Error, hardware, Tr::tr("Drain the node, and have the GPU's power cables checked.")}},
        {Unknown, {Warning, unknown, Tr::tr("Look the number up in NVIDIA's catalogue of Xids.")}},
    };
    return table.value(fix);
}

QDateTime timeIn(const QString &prefix)
{
    static const QRegularExpression iso(R"((\d{4}-\d\d-\d\dT[\d:]{8})(?:[.,]\d+)?([+-]\d\d:?\d\d)?)");
    static const QRegularExpression ctime(R"(\[\w{3} (\w{3} +\d+ [\d:]{8} \d{4})\])");
    if (const auto match = iso.match(prefix); match.hasMatch())
        return QDateTime::fromString(
            match.captured(1) + (match.hasCaptured(2) ? match.captured(2) : QString("Z")), Qt::ISODate);
    return QLocale::c().toDateTime(ctime.match(prefix).captured(1).simplified() + " Z",
                                   "MMM d HH:mm:ss yyyy t");
}

/// The events with one code on one GPU.
struct Group {
    QString node;
    const GpuSample *gpu = nullptr;
    QDateTime first;
    XidEvent last;
    int lines = 0;
    bool isFatal = false;

    QString label() const { return gpu ? gpu->label() : Tr::tr("%1 at PCI %2").arg(node, last.address); }
};

Finding explain(int code, const QMap<QString, Group> &groups)
{
    const Meaning meaning = meaningOf(code);
    Fix fix = meaning.fix;
    for (const Group &group : groups) {
        if (code == recoveryXid)
            fix = std::max(fix, recoveryIn(group.last.text));
    }
    const Advice advice = adviceFor(fix);
    const QString where = groups.size() == 1 ? groups.first().label() : Tr::tr("%1 GPUs").arg(groups.size());
    Finding finding{
        .id = QString("xid-%1").arg(code),
        .severity = advice.severity,
        .title = Tr::tr("Xid %1 on %2: %3").arg(QString::number(code), where, advice.blame.verdict),
        .explanation = Tr::tr("The driver reports: %1. %2").arg(meaning.text, advice.blame.sentence),
        .fixes = {advice.fix}};
    for (const Group &group : groups) {
        const QString when = group.lines == 1 ? timeText(group.first)
                                              : Tr::tr("%1 lines read, from %2 to %3")
                                                    .arg(QString::number(group.lines), timeText(group.first),
                                                         timeText(group.last.at));
        finding.evidence << Tr::tr("%1: %2 (%3): %4").arg(group.label(), meaning.text, when, group.last.text);
        if (meaning.fix == Fix::Link && group.isFatal)
            finding.severity = Severity::Error;
        finding.nodes << group.node;
        if (group.gpu)
            finding.gpus << group.gpu->key();
    }
    finding.nodes.removeDuplicates();
    return finding;
}

bool isOn(const XidEvent &event, const GpuSample &gpu)
{
    if (gpu.busId.isEmpty())
        return gpu.hasNodeIndex && event.index == gpu.index;
    return !event.address.isEmpty() && pciAddress(gpu.busId) == event.address;
}

/// One node's events, by code and address.
QMap<std::pair<int, QString>, Group> groupsOn(const QString &node, const QList<XidEvent> &events,
                                              const QList<const GpuSample *> &gpus, const XidScope &scope)
{
    static const QRegularExpression fatal(R"((?i)(?<![\w-])fatal\b)");
    QMap<std::pair<int, QString>, Group> groups;
    QHash<int, bool> isLasting{{recoveryXid, true}};
    for (const XidEvent &event : events) {
        if (!isLasting.contains(event.code))
            isLasting[event.code] = adviceFor(meaningOf(event.code).fix).severity == Severity::Error;
        const bool isEarly = event.at < scope.from && (scope.isJob || !isLasting[event.code]);
        if (isEarly || (scope.to.isValid() && event.at > scope.to))
            continue;
        Group &group = groups[{event.code, event.address}];
        if (group.lines++ == 0) {
            const auto gpu =
                std::ranges::find_if(gpus, [&event](const auto *each) { return isOn(event, *each); });
            group = {node, gpu == gpus.end() ? nullptr : *gpu, event.at, event, 1};
        }
        group.isFatal = group.isFatal || event.text.contains(fatal);
        group.first = std::min(group.first, event.at);
        if (event.at > group.last.at)
            group.last = event;
    }
    return groups;
}

bool matters(const Group &group, const QList<const GpuSample *> &gpus, const XidScope &scope)
{
    const XidEvent &last = group.last;
    if (!scope.isJob)
        return last.code != recoveryXid || last.at >= scope.from || recoveryIn(last.text) != Fix::Follow;
    const bool isElsewhere = !gpus.isEmpty() && std::ranges::all_of(gpus, [&last](const auto *gpu) {
        return canPlace(last, *gpu);
    });
    return group.gpu || (!isElsewhere && !scope.isShared);
}

} // namespace

QString pciAddress(const QString &busId)
{
    static const QRegularExpression shape(R"(\A[0-9a-f]{0,4}([0-9a-f]{4}:[0-9a-f]{2}:[0-9a-f]{2})(\.\d)?\z)");
    return shape.match(busId.toLower()).captured(1);
}

QList<XidEvent> parseXids(const QByteArray &log)
{
    static const QRegularExpression shape(
        R"(NVRM: Xid \((?:PCI:)?([[:xdigit:]:.]+)[^)]*\): (\d{1,6})\b,? *(.*))");
    QList<XidEvent> events;
    QStringList addresses;
    for (const QString &line : QString::fromUtf8(log).split(u'\n')) {
        if (line.startsWith(u"gpu ")) {
            addresses << pciAddress(line.sliced(4));
        } else if (const auto match = shape.match(line); match.hasMatch()) {
            events << XidEvent{pciAddress(match.captured(1)), match.captured(2).toInt(),
                               timeIn(line.first(match.capturedStart())),
                               oneLine(match.captured(3).trimmed())};
        }
    }
    addresses.removeAll(QString());
    addresses.sort();
    for (XidEvent &event : events) {
        if (const qsizetype index = addresses.indexOf(event.address); index >= 0)
            event.index = int(index);
    }
    return events;
}

bool canPlace(const XidEvent &event, const GpuSample &gpu)
{
    return !gpu.busId.isEmpty() || (gpu.hasNodeIndex && event.index);
}

QList<Finding> explainXids(const QMap<QString, QList<XidEvent>> &eventsByNode,
                           const Snapshot<GpuSample> &gpus, const XidScope &scope)
{
    QHash<QString, QList<const GpuSample *>> gpusByNode;
    for (const GpuSample &gpu : gpus.rows) {
        if (!eventsByNode.value(gpu.node).isEmpty())
            gpusByNode[gpu.node] << &gpu;
    }

    QMap<int, QMap<QString, Group>> groups;
    for (const auto &[node, events] : eventsByNode.asKeyValueRange()) {
        const QList<const GpuSample *> known = gpusByNode.value(node);
        for (const Group &group : groupsOn(node, events, known, scope)) {
            if (matters(group, known, scope))
                groups[group.last.code].insert(node + u'/' + group.last.address, group);
        }
    }

    QList<Finding> findings;
    for (auto it = groups.cbegin(); it != groups.cend(); ++it)
        findings << explain(it.key(), it.value());
    return findings;
}

} // namespace gresdeck::gpu
