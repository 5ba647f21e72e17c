#include "jobs/job_facts.h"

#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/summary.h"
#include "models/job_table.h"
#include "slurm/hostlist.h"

namespace gresdeck::ui {
namespace {

using slurm::Job;

constexpr qsizetype listedAtMost = 100;

QString optionalTime(const QDateTime &time)
{
    return time.isValid() ? timeText(time) : QString();
}

QString outcomeText(const Job &job, const QString &me)
{
    if (job.state == slurm::endedUnseen)
        return Tr::tr("Not known: it ended while Gresdeck was not watching.");
    if (!job.hasEnded() || job.isFolded())
        return {};
    if (job.state == u"CANCELLED" && (job.hasStarted() || !job.cancelledBy.isEmpty()))
        return diagnosis::briefOfEnd(job, me);
    if (!job.hasStarted())
        return Tr::tr("It never started.");
    if (job.hasFailedStep)
        return Tr::tr("Exit code 0, but a step failed");
    // Where Slurm ended the job, the status tells only how it did that.
    return job.state == u"COMPLETED" || job.state == u"FAILED" ? exitText(job.exitCode, job.signal)
                                                               : diagnosis::briefOfEnd(job, me);
}

QString expectedStart(const Job &job)
{
    if (!job.startsAt.isValid())
        return Tr::tr("Slurm has no estimate");
    return job.reason == u"BeginTime" ? startText(job)
                                      : Tr::tr("%1. Backfill may start it sooner.").arg(startText(job));
}

QList<Fact> factsOf(const slurm::JobFiles &files)
{
    // Slurm gives this for a script that was piped to sbatch. Its text is under Script.
    const bool isPiped = files.command == u"/dev/stdin";
    return {
        {Tr::tr("Command"), isPiped ? QString() : files.command, Type::Code},
        {Tr::tr("Folder"), files.workDir, Type::Code},
        {Tr::tr("Output"), files.outputPath, Type::Code},
        {Tr::tr("Errors"), files.errorPath == files.outputPath ? QString() : files.errorPath, Type::Code}};
}

} // namespace

QList<Fact> factsOf(const Job &job, const QString &me, std::chrono::seconds age,
                    const QStringList &dependants, const std::optional<gpu::GpuUsage> &usage)
{
    const auto left = job.timeLeft(age);
    const bool hasRun = job.hasEnded() && (job.isFolded() || !job.nodeList.isEmpty());
    QList<Fact> facts{
        {Tr::tr("Outcome"), outcomeText(job, me)},
        {Tr::tr("Failed node"), job.failedNode},
        {Tr::tr("Progress"),
         job.tasksEnded ? Tr::tr("%L1 of %L2 have ended").arg(*job.tasksEnded).arg(job.tasks) : QString()},
        {job.isFolded() ? Tr::tr("Tasks") : Tr::tr("Reason"), job.reason},
        {Tr::tr("Expected start"), job.isPending() ? expectedStart(job) : QString()},
        {Tr::tr("Tasks"), job.tasks > 1 && !job.isFolded() ? countText(job.tasks) : QString()},
        {Tr::tr("Waits for"), job.files && !job.hasEnded() ? job.files->dependency : QString()},
        {Tr::tr("Needed by"), dependants.join(", ")},
        {Tr::tr("Time left"), left ? durationText(left) : QString()},
        {Tr::tr("Run time"), runTimeText(job, age)},
        {Tr::tr("Time limit"), job.timeLimitText()},
        {Tr::tr("Nodes"), job.nodeList.isEmpty() ? countText(job.nodeCount) : job.nodeList},
        {job.tasks > 1 ? Tr::tr("GPUs per task") : Tr::tr("GPUs"), gpusText(job)},
    };
    if (usage)
        facts += factsOf(*usage);
    facts += QList<Fact>{
        {Tr::tr("CPUs"), countText(job.cpus)},
        {Tr::tr("Memory"), memoryText(job.memoryMib)},
        {Tr::tr("Peak memory"), hasRun ? memoryText(job.peakMemoryMib) : QString()},
        {Tr::tr("Submitted"), timeText(job.submittedAt)},
        {Tr::tr("Started"), job.isPending() ? QString() : optionalTime(job.startsAt)},
        {job.state == slurm::endedUnseen ? Tr::tr("Ended before") : Tr::tr("Ended"),
         optionalTime(job.endedAt)},
        {Tr::tr("User"), job.user},
        {Tr::tr("Partition"), job.partition},
        {Tr::tr("Account"), job.account},
        {Tr::tr("QOS"), job.qos},
        {Tr::tr("Priority"), job.hasEnded() ? QString() : countText(job.priority)},
    };
    return job.files ? facts + factsOf(*job.files) : facts;
}

QList<Fact> factsOf(const std::vector<Job> &jobs)
{
    QMap<QString, qint64> countByState;
    for (const Job &job : jobs)
        countByState[job.state] += job.tasks;
    QList<Fact> facts;
    for (const auto &[state, count] : countByState.asKeyValueRange())
        facts << Fact{slurm::stateLabel(state), countText(count)};
    return facts;
}

// Nodes that hold the same GPUs share a line, so that a large job takes few.
QList<Fact> factsOf(const slurm::Allocation &allocation)
{
    QMap<QString, QStringList> nodesByHolding;
    for (const slurm::Share &share : allocation.shares) {
        QStringList indices;
        for (const int index : share.gpuIndices)
            indices << QString::number(index);
        const QString count = share.gpus == 0 ? Tr::tr("No GPUs") : Tr::tr("%n GPU(s)", nullptr, share.gpus);
        const QString which = slurm::compressHostlist(indices).remove(u'[').remove(u']');
        nodesByHolding[indices.isEmpty() ? count : Tr::tr("%1: %2").arg(count, which)] << share.node;
    }
    QList<Fact> facts;
    for (const auto &[holding, nodes] : nodesByHolding.asKeyValueRange())
        facts << Fact{holding, slurm::compressHostlist(nodes), Type::Code};
    return facts.mid(0, listedAtMost);
}

QList<Fact> factsOf(const Snapshot<slurm::Step> &steps)
{
    const qsizetype skipped = std::max<qsizetype>(0, std::ssize(steps.rows) - listedAtMost);
    QList<Fact> facts{
        {QString(u'…'), skipped > 0 ? Tr::tr("%n earlier step(s)", nullptr, int(skipped)) : QString()}};
    for (auto step = steps.rows.begin() + skipped; step != steps.rows.end(); ++step) {
        QStringList parts{step->name.isEmpty() ? step->id : step->name, slurm::stateLabel(step->state),
                          durationText(step->elapsed), step->nodeList};
        if (step->exitCode > 0 || step->signal > 0)
            parts.insert(2, exitText(step->exitCode, step->signal));
        if (step->peakMemoryMib)
            parts << Tr::tr("peak %1").arg(memoryText(step->peakMemoryMib));
        facts << Fact{Tr::tr("Step %1").arg(step->id.section(u'.', 1)), parts.join("  ·  ")};
    }
    return facts;
}

} // namespace gresdeck::ui
