#include "slurm/containers.h"

#include "base/tr.h"

#include <QRegularExpression>

namespace gresdeck::slurm {
namespace {

// Enroot lists the containers of all the user's jobs, so each process is asked which job it is in.
constexpr char listScript[] = R"(echo "node $SLURMD_NODENAME"
command -v enroot >/dev/null || { echo absent; exit 0; }
list=$(enroot list -f 2>&1) || { echo "failed $list"; exit 0; }
printf '%s\n' "$list" | sed 's/^/row /'
for pid in $(printf '%s\n' "$list" | awk '{ print /^ / ? $1 : $2 }'); do
    tr '\0' '\n' 2>/dev/null <"/proc/$pid/environ" | sed -n "s/^SLURM_JOB_ID=/owner $pid /p"
done 2>/dev/null
exit 0)";

Result<QList<Container>> readNode(const QStringList &lines, const Job &job)
{
    static const QRegularExpression row(R"(\Arow (\S*)(?: +(\d+)(?: |\z))?)");
    const QString node = lines.constFirst().section(u' ', 1);
    const QString number = QString::number(job.number);
    if (lines.contains(u"absent")) {
        return failure(ErrorKind::Refused,
                       Tr::tr("%1 has no Enroot, so it runs no Pyxis containers.").arg(node),
                       Tr::tr("Use a plain shell instead."));
    }
    if (lines.value(1).startsWith(u"failed")) {
        return failure({.message = Tr::tr("Enroot could not list the containers on %1.").arg(node),
                        .detail = lines.mid(1).join(u'\n').section(u' ', 1)});
    }

    QList<Container> containers;
    QString name;
    for (const QString &line : lines) {
        const auto match = row.match(line);
        if (match.capturedLength(1) > 0) // A row without a name continues the one above.
            name = match.captured(1);
        if (!match.hasMatch() || !name.startsWith(u"pyxis_"))
            continue;
        const auto pid = parseCount(match.capturedView(2));
        if (pid && !lines.contains("owner " + match.captured(2) + u' ' + number))
            continue;
        // Under container_scope=job, the prefix includes the job.
        const QString scoped = "pyxis_" + number + u'_';
        const QString shortName = name.sliced(name.startsWith(scoped) ? scoped.size() : qstrlen("pyxis_"));
        if (containers.isEmpty() || containers.constLast().name != shortName)
            containers << Container{.node = node, .name = shortName, .pid = pid};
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

} // namespace

Result<Query<QList<Container>>> findContainers(const Allocation &allocation, const QString &node)
{
    const auto chosen = allocation.shareOn(node);
    if (!chosen)
        return failure(chosen.error());
    // Listing needs no GPUs, and without them one step can span uneven nodes.
    QList<Share> shares = node.isEmpty() ? allocation.shares : QList<Share>{*chosen};
    for (Share &share : shares)
        share.gpus = 0;
    return Query<QList<Container>>{stepCommand(allocation, shares, "gresdeck-containers",
                                               {"--label", "--chdir=/"}, script("sh", listScript)),
                                   [job = allocation.job, count = shares.size()](const QByteArray &output) {
                                       return parseContainers(output, job, count);
                                   }};
}

Result<QList<Container>> matchContainers(const QList<Container> &containers, const Job &job,
                                         const QString &name)
{
    QList<Container> matches;
    QStringList running;
    for (const Container &container : containers) {
        if (!container.pid)
            continue;
        running << container.name;
        if ((name.isEmpty() || container.name == name)
            && (matches.isEmpty() || matches.constFirst().node == container.node)) {
            matches << container;
        }
    }
    if (!matches.isEmpty())
        return matches;
    if (running.isEmpty()) {
        return failure(
            ErrorKind::Refused, Tr::tr("Job %1 has no running container there.").arg(job.id),
            Tr::tr("If it uses one, the image may still be loading. A plain shell works either way."));
    }
    running.removeDuplicates();
    return failure(ErrorKind::Refused, Tr::tr("Job %1 has no running container named %2.").arg(job.id, name),
                   Tr::tr("It runs: %1").arg(running.join(", ")));
}

} // namespace gresdeck::slurm
