#include "slurm/containers.h"

#include "base/tr.h"
#include "slurm/hostlist.h"

#include <QRegularExpression>

namespace gresdeck::slurm {
namespace {

// Enroot lists the containers of all the user's jobs, so Slurm is asked which processes are those of job $1.
// So is each process, for where Slurm has lost track of it. In a heterogeneous job, it has the leader's ID.
// A fresh container of ours is left out: the first process of its step has the step's name.
constexpr char listScript[] = R"sh(echo "node $SLURMD_NODENAME"
command -v enroot >/dev/null || { echo absent; exit 0; }
list=$(enroot list -f 2>&1) || { printf 'failed %s\n' "$list"; exit 0; }
printf '%s\n' "$list" | sed 's/^/row /'
tracked=$(scontrol listpids "$1" 2>/dev/null)
fresh() {
    tr '\0' '\n' <"/proc/$1/environ" | grep -q ^SLURM_JOB_NAME=gresdeck-fresh- && return
    set -- $(sed -n 's/^PPid://p' "/proc/$1/status") 0
    [ "$1" -gt 1 ] && fresh "$1"
}
for pid in $(printf '%s\n' "$list" | awk '{ print /^ / ? $1 : $2 }'); do
    variables=$(tr '\0' '\n' <"/proc/$pid/environ") || continue
    has() { printf '%s\n' "$variables" | grep -qxF "$1"; }
    fresh "$pid" && continue
    echo "$tracked" | grep -q "^$pid " ||
        { has "SLURM_JOB_ID=$SLURM_JOB_ID" && has "SLURMD_NODENAME=$SLURMD_NODENAME"; } || continue
    echo "own $pid $(timeout 5 enroot exec "$pid" cat /etc/os-release </dev/null | sed -n 's/^PRETTY_NAME=//p')"
done 2>/dev/null
exit 0)sh";

// Enroot would delete the files of a container that is in use. It also lists as stale one that it fails to
// recognise (and then lists again as <unknown>), one that is being unpacked, another user's, and on a shared
// disk, another node's. It names their folder only in an error.
// ActionRunner takes ": error: " for a failure, so the step can end with 0.
constexpr char removeScript[] = R"sh(no() { printf '%s: error: %s\n' "$SLURMD_NODENAME" "$*" >&2; exit 0; }
said=$(enroot remove -f .none 2>&1); files=${said#*directory: }; files=${files%/*}/$1
[ -e "$files" ] || no "$files" was not found
[ -O "$files" ] || no belongs to another user
case $(stat -fc %T "$files") in ext* | xfs | tmpfs | btrfs | overlayfs | zfs) ;; *) no is on a shared disk ;; esac
grep -qsx unsquashfs /proc/[0-9]*/comm && no may be running
list=$(enroot list -f 2>&1) || no "$list"
printf '%s\n' "$list" | name=$1 awk 'NF > 1 && ($1 == ENVIRON["name"] || $1 == "<unknown>") { exit 1 }' ||
    no may be running
said=$(enroot remove -f "$1" 2>&1) || no "$said")sh";

/// Nothing for a name that is not Pyxis's, or that Pyxis has marked as another job's.
std::optional<QString> shortName(const QString &enrootName, const Job &job, bool isRunning)
{
    static const QRegularExpression shape(R"(\Apyxis_(?:(\d+)_(.+)|((\d+)\.\w+)|(.+))\z)");
    const auto match = shape.match(enrootName);
    const QString number = QString::number(job.number);
    if (match.captured(1) == number)
        return match.captured(2);
    const QString marked = match.captured(1) + match.captured(4);
    if (!match.hasMatch() || (!isRunning && !marked.isEmpty() && marked != number))
        return {};
    return enrootName.section(u'_', 1);
}

Result<QList<Container>> readNode(const QStringList &lines, const Job &job)
{
    static const QRegularExpression row(R"(\Arow (\S*)(?: +(\d+)(?: |\z))?)");
    static const QRegularExpression quotes(R"(\A["']|["']\z)");
    const QString node = lines.constFirst().section(u' ', 1);
    if (lines.contains(u"absent")) {
        return failure({.message = Tr::tr("%1 has no Enroot, so it runs no Pyxis containers.").arg(node),
                        .advice = Tr::tr("Use a plain shell instead."),
                        .cause = Cause::NoEnroot});
    }
    if (lines.value(1).startsWith(u"failed")) {
        return failure({.message = Tr::tr("Enroot could not list the containers on %1.").arg(node),
                        .detail = lines.mid(1).join(u'\n').section(u' ', 1)});
    }

    QHash<QString, QString> systems; // Of this job's processes on this node.
    for (const QString &line : lines.filter(QRegularExpression("\\Aown ")))
        systems.insert(line.section(u' ', 1, 1), line.section(u' ', 2).remove(quotes).left(80));
    QList<Container> containers;
    QString enrootName;
    for (const QString &line : lines) {
        const auto match = row.match(line);
        if (match.capturedLength(1) > 0) // A row without a name continues the one above.
            enrootName = match.captured(1);
        const QString pid = match.captured(2);
        if (!match.hasMatch() || (!pid.isEmpty() && !systems.contains(pid)))
            continue;
        const bool isNameless = enrootName == u"<unknown>" && !pid.isEmpty();
        const auto name = isNameless ? "pid-" + pid : shortName(enrootName, job, !pid.isEmpty());
        if (name && (containers.isEmpty() || containers.constLast().name != name))
            containers << Container{node, *name, parseCount(pid), enrootName, systems.value(pid)};
    }
    return containers;
}

Result<QList<Container>> parseContainers(const QByteArray &output, const Job &job, qsizetype nodeCount)
{
    QMap<int, QStringList> linesByRank;
    for (const QString &line : QString::fromUtf8(output).split(u'\n', Qt::SkipEmptyParts)) {
        if (const auto rank = parseCount(line.section(u':', 0, 0)))
            linesByRank[int(*rank)] << line.section(u':', 1).mid(1);
    }
    if (linesByRank.size() != nodeCount)
        return failure(unexpectedOutput(output));

    QList<Container> containers;
    for (const QStringList &lines : std::as_const(linesByRank)) {
        auto found = readNode(lines, job);
        if (!found)
            return found;
        containers += *found;
    }
    return containers;
}

/// These steps need no GPUs, and without them one step can span uneven nodes.
Result<QList<Share>> sharesWithoutGpus(const Allocation &allocation, const QStringList &nodes)
{
    QList<Share> shares;
    for (const QString &node : nodes) {
        if (const auto share = allocation.shareOn(node); !share)
            return failure(share.error());
        shares << Share{.node = node};
    }
    return shares;
}

Error explainAbsence(const QList<Container> &containers, const Job &job, const QString &name,
                     const QString &node)
{
    QStringList elsewhere;
    QStringList stale;
    QStringList running;
    for (const Container &container : containers) {
        if (container.pid)
            running << container.name;
        if (name.isEmpty() ? container.pid.has_value() : container.name == name)
            (container.pid ? elsewhere : stale) << container.node;
    }
    running.removeDuplicates();
    elsewhere.removeDuplicates();
    if (!elsewhere.isEmpty()) {
        return {
            .message = name.isEmpty() ? Tr::tr("Job %1 has no running container on %2.").arg(job.id, node)
                                      : Tr::tr("The container %1 is not running on %2.").arg(name, node),
            .advice =
                Tr::tr("Each node has its own containers. Attach on %1.").arg(compressHostlist(elsewhere))};
    }
    const QString others = running.isEmpty() ? QString() : Tr::tr("It runs: %1").arg(running.join(", "));
    if (!name.isEmpty() && !stale.isEmpty()) {
        return {.message = Tr::tr("Job %1 has no running container named %2. On %3, that name is stale: only "
                                  "an earlier step's files are left.")
                               .arg(job.id, name, compressHostlist(stale)),
                .advice = others};
    }
    if (!running.isEmpty())
        return {.message = Tr::tr("Job %1 has no running container named %2.").arg(job.id, name),
                .advice = others};
    return {.message = Tr::tr("Job %1 has no running container.").arg(job.id),
            .advice =
                Tr::tr("If it uses one, the image may still be loading. A plain shell works either way.")};
}

} // namespace

Result<Query<QList<Container>>> findContainers(const Allocation &allocation, const QString &node)
{
    QStringList nodes{node};
    if (node.isEmpty()) {
        nodes.clear();
        for (const Share &share : allocation.shares)
            nodes << share.node;
    }
    return sharesWithoutGpus(allocation, nodes).map([&](const QList<Share> &shares) {
        return Query<QList<Container>>{
            stepCommand(allocation, shares, "gresdeck-containers", {"--label", "--chdir=/"},
                        script("sh", listScript, {QString::number(allocation.job.number)})),
            [job = allocation.job, count = shares.size()](const QByteArray &output) {
                return parseContainers(output, job, count);
            }};
    });
}

Result<QList<Container>> matchContainers(const QList<Container> &containers, const Job &job,
                                         const QString &name, const QString &node)
{
    QList<Container> matches;
    for (const Container &container : containers) {
        const QString &wantedNode = matches.isEmpty() ? node : matches.constFirst().node;
        if (container.pid && (name.isEmpty() || container.name == name)
            && (wantedNode.isEmpty() || container.node == wantedNode))
            matches << container;
    }
    if (matches.isEmpty())
        return failure(explainAbsence(containers, job, name, node));
    return matches;
}

QList<QList<Container>> groupContainers(const QList<Container> &containers)
{
    std::map<std::tuple<bool, QString, QString>, QList<Container>> groups;
    for (const Container &container : containers)
        groups[{!container.pid, container.name + u' ' + container.enrootName, container.system}] << container;
    QList<QList<Container>> result;
    for (const auto &[key, group] : groups)
        result << group;
    return result;
}

Result<Plan> removalPlan(const Allocation &allocation, const QList<Container> &group)
{
    const Container &first = group.constFirst();
    if (first.pid)
        return failure(ErrorKind::Refused, Tr::tr("The container %1 is running.").arg(first.name));
    if (first.enrootName.contains(
            QRegularExpression(QString(R"((?<!\d)%1(?!\d))").arg(allocation.job.number))))
        return failure(ErrorKind::Refused,
                       Tr::tr("The container %1 is named after this job, which may be about to use it.")
                           .arg(first.name));
    QStringList nodes;
    for (const Container &container : group)
        nodes << container.node;
    return sharesWithoutGpus(allocation, nodes).map([&](const QList<Share> &shares) {
        const QString where = compressHostlist(nodes);
        return Plan{.title = Tr::tr("Remove the container %1").arg(first.name),
                    .consequences = {Tr::tr("Its files on %1 are deleted, with whatever was written there. A "
                                            "job that starts it again by name alone will fail.")
                                         .arg(where),
                                     Tr::tr("Each node checks just before that it is yours, is not running, "
                                            "and is on a disk of its own.")},
                    .success = Tr::tr("Removed %1 from %2.").arg(first.name, where),
                    .risk = Risk::Destructive,
                    .targets = nodes,
                    .command = stepCommand(allocation, shares, "gresdeck-remove", {"--chdir=/"},
                                           script("sh", removeScript, {first.enrootName}))};
    });
}

} // namespace gresdeck::slurm
