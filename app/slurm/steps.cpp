#include "slurm/steps.h"

#include "base/tr.h"
#include "slurm/hostlist.h"
#include "slurm/state.h"

#include <QRegularExpression>

namespace gresdeck::slurm {
namespace {

// A container's environment is the batch job's, which has no terminal, and its image may lack bash.
constexpr char containerShell[] =
    "export TERM=xterm-256color LANG=${LANG:-C.UTF-8}; command -v bash >/dev/null && exec bash; exec sh";

Result<Allocation> parseAllocation(const QByteArray &output, const Job &job, Version version)
{
    static const QRegularExpression detail(R"(^ +Nodes=(\S+) CPU_IDs=\S* Mem=\S* GRES(?:_IDX)?=(\S*)$)",
                                           QRegularExpression::MultilineOption);
    // A job's name can imitate these lines, but stands before the real ones, which then replace it.
    QHash<QString, GpuGres> gresByNode;
    for (const auto &match : detail.globalMatch(QString::fromUtf8(output))) {
        const GpuGres gres = parseGpuGres(match.captured(2));
        for (const QString &node : expandHostlist(match.captured(1)).value_or(QStringList()))
            gresByNode.insert(node, gres);
    }

    Allocation allocation{.job = job, .version = version};
    for (const QString &node : job.nodes()) {
        const GpuGres gres = gresByNode.value(node);
        if (!gres.count) {
            Error error = unexpectedOutput(output);
            error.message = Tr::tr("Slurm did not say what job %1 holds on %2.").arg(job.id, node);
            error.advice = Tr::tr("The job may have ended or moved just now.");
            return failure(error);
        }
        allocation.shares << Share{.node = node, .gpus = int(*gres.count), .gpuIndices = gres.indices};
    }
    if (allocation.shares.isEmpty())
        return failure(unexpectedOutput(output));
    return allocation;
}

QStringList jobOptions(const Job &job)
{
    if (!job.id.contains(u'+'))
        return {"--jobid=" + QString::number(job.number)};
    return {"--jobid=" + job.id.section(u'+', 0, 0), "--het-group=" + job.id.section(u'+', 1)};
}

// Left alone, a step inherits the job's request and not its allocation, so it gets too few GPUs or fails.
// A total would be spread unevenly over several nodes, and a count for each node can fail on a single one.
QStringList resourceOptions(const Allocation &allocation, const QList<Share> &shares)
{
    const int each = shares.constFirst().gpus;
    if (!allocation.version.overlapSharesEverything())
        return {"--gres=none", "--mem=0"};
    if (each == 0)
        return {"--gres=none"};
    return {(shares.size() > 1 ? QString("--gres=gpu:") : QString("--gpus=")) + QString::number(each)};
}

Command enter(const Allocation &allocation, const Entry &entry, QStringList options, const QString &ending,
              QStringList words)
{
    const bool isContainer = entry.containerPid || !entry.containerName.isEmpty() || !entry.image.isEmpty();
    if (words.isEmpty())
        words = {"sh", "-c", isContainer ? QString(containerShell) : QString(R"(exec "${SHELL:-sh}")")};
    // Unlike Pyxis's NAME:exec, this carries the environment of the job's own process.
    if (entry.containerPid)
        words = QStringList{"enroot", "exec", QString::number(*entry.containerPid)} + words;
    else if (isContainer)
        options << (entry.image.isEmpty() ? "--container-name=" + entry.containerName + ":exec"
                                          : "--container-image=" + entry.image);
    Command command = attendedStep(allocation, {entry.share}, options,
                                   script("sh", R"(trap : HUP INT QUIT; "$@"; )" + ending, words));
    // So that it is not taken for one of the job's own containers.
    if (!entry.image.isEmpty())
        command.environment.insert("GRESDECK_FRESH", QString::number(allocation.job.number));
    return command;
}

} // namespace

Result<Share> Allocation::shareOn(const QString &node) const
{
    for (const Share &share : shares) {
        if (node.isEmpty() || share.node == node)
            return share;
    }
    return failure(notOnNode(job, node));
}

QMap<int, QList<Share>> Allocation::byGpuCount() const
{
    QMap<int, QList<Share>> sets;
    for (const Share &share : shares)
        sets[share.gpus] << share;
    return sets;
}

Error notOnNode(const Job &job, const QString &node)
{
    return {.kind = ErrorKind::Input,
            .message = Tr::tr("Job %1 does not run on %2.").arg(job.id, node),
            .advice = Tr::tr("It runs on %1.").arg(job.nodeList)};
}

Result<> checkEnterable(const Job &job, const QString &me)
{
    if (job.user != me) {
        return failure(ErrorKind::Refused, Tr::tr("Job %1 belongs to %2.").arg(job.id, job.user),
                       Tr::tr("Slurm lets nobody into another user's job."));
    }
    if (job.isPending())
        return failure(ErrorKind::Refused, Tr::tr("Job %1 has not started yet.").arg(job.id));
    if (!job.isRunning()) {
        return failure(ErrorKind::Refused,
                       Tr::tr("Job %1 is not running: its state is %2.").arg(job.id, stateLabel(job.state)));
    }
    return {};
}

Query<Allocation> findAllocation(const Job &job, Version version)
{
    return {slurmCommand("scontrol", {"--details", "show", "job", job.id}),
            [job, version](const QByteArray &output) { return parseAllocation(output, job, version); }};
}

Command stepCommand(const Allocation &allocation, const QList<Share> &shares, const QString &name,
                    const QStringList &options, const Command &task)
{
    QStringList nodes;
    for (const Share &share : shares)
        nodes << share.node;
    const QString count = QString::number(shares.size());
    // Under a site's WaitTime, srun would kill the tasks that outlast the first.
    Command command =
        slurmCommand("srun", QStringList{"--overlap"} + jobOptions(allocation.job)
                                 + QStringList{"-w", compressHostlist(nodes), "-N" + count, "-n" + count}
                                 + resourceOptions(allocation, shares)
                                 + QStringList{"--immediate=20", "--wait=0", "--mpi=none", "-J", name}
                                 + options + QStringList{task.program} + task.arguments);
    // srun answers a hang-up or a broken pipe by killing the step.
    command.onHangup = QString();
    return command;
}

Command attendedStep(const Allocation &allocation, const QList<Share> &shares, const QStringList &options,
                     const Command &task)
{
    const QString name = "gresdeck-" + randomToken().left(6);
    Command command = stepCommand(allocation, shares, name, options, task);
    command.onHangup = QString(R"(for step in $(squeue -h -s -j %1 -o '%i %j' | sed -n 's/ %2$//p'); )"
                               R"(do scancel --signal=HUP "$step"; done)")
                           .arg(QString::number(allocation.job.number), name);
    return command;
}

Command shellCommand(const Allocation &allocation, const Entry &entry)
{
    return enter(allocation, entry, {"--pty"}, "exit 0", {});
}

Command execCommand(const Allocation &allocation, const Entry &entry, const QStringList &words,
                    const QString &marker)
{
    return enter(allocation, entry, {}, "echo " + marker + "$? >&2; exit 0", words);
}

} // namespace gresdeck::slurm
