#include "diagnosis/summary.h"

#include "base/text.h"
#include "base/tr.h"
#include "slurm/job_plans.h"

namespace gresdeck::diagnosis {
namespace {

using slurm::Job;

// What is older is history, and no longer asks for attention.
constexpr qint64 recentSeconds = 24L * 60 * 60;

// Slurm reports its own error number as the status of a script that it could not start. 4021, "cannot set up
// the task's I/O", has the low bits of this signal.
constexpr int unopenedLog = 53;

struct Kind {
    QString id;
    QString ofOne;  ///< The title, with a place for the ID…
    QString ofMany; ///< …or for a count of two or more.
    QString fix;
    Severity severity = Severity::Warning;
};

Kind kindOf(const Job &job)
{
    if (job.state == u"NODE_FAIL" || job.state == u"BOOT_FAIL")
        return {"end-node-failure", Tr::tr("Job %1 ended because a node failed."),
                Tr::tr("%L1 jobs ended because a node failed."),
                Tr::tr("Resubmit without the nodes that failed."), Severity::Error};
    if (job.state == u"OUT_OF_MEMORY")
        return {"end-host-memory", Tr::tr("Job %1 ran out of host memory."),
                Tr::tr("%L1 jobs ran out of host memory."), Tr::tr("Ask for more with --mem.")};
    if (job.state == u"TIMEOUT")
        return {"end-time-limit", Tr::tr("Job %1 reached the time limit."),
                Tr::tr("%L1 jobs reached the time limit."), Tr::tr("Ask for more with --time.")};
    if (job.state == u"DEADLINE")
        return {"end-deadline", Tr::tr("Job %1 could not finish before the deadline."),
                Tr::tr("%L1 jobs could not finish before the deadline."),
                Tr::tr("Resubmit with a later --deadline.")};
    if (couldNotOpenLog(job))
        return {"end-log-unopened", Tr::tr("Job %1 never started, because Slurm could not open the log."),
                Tr::tr("%L1 jobs never started, because Slurm could not open the log."),
                Tr::tr("Make sure that the log's folder exists and can be written to.")};
    if (!job.hasStarted())
        return {"end-never-started", Tr::tr("Job %1 never started, because Slurm refused it."),
                Tr::tr("%L1 jobs never started, because Slurm refused them."),
                Tr::tr("Open a job to see the reason.")};
    return {"end-failed", Tr::tr("Job %1 failed."), Tr::tr("%L1 jobs failed."),
            Tr::tr("Open a job to see the first error in its log.")};
}

} // namespace

bool couldNotOpenLog(const Job &job)
{
    return job.state == u"FAILED" && job.signal == unopenedLog;
}

QString signalName(qint64 signal)
{
    // The cluster's numbers, which are Linux's whatever this machine runs.
    static const QStringList names =
        QString("HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM").split(u' ');
    const QString name = names.value(signal - 1);
    return name.isEmpty() ? Tr::tr("signal %1").arg(signal) : "SIG" + name;
}

QString briefOfEnd(const Job &job, const QString &me)
{
    if (job.isFolded() || !job.hasEnded())
        return {};
    if (job.state == u"TIMEOUT" && job.timeLimit)
        return Tr::tr("Reached its limit of %1").arg(durationText(job.timeLimit));
    if (job.state == u"OUT_OF_MEMORY" && job.memoryMib > 0)
        return Tr::tr("Needed more than %1").arg(memoryText(job.memoryMib));
    if (job.state == u"NODE_FAIL" && (!job.failedNode.isEmpty() || job.nodeCount == 1))
        return Tr::tr("%1 failed").arg(job.failedNode.isEmpty() ? job.nodeList : job.failedNode);
    if (job.state == u"CANCELLED" && job.reason == u"DependencyNeverSatisfied")
        return Tr::tr("Its dependency can never be met");
    if (job.state == u"CANCELLED" && !job.cancelledBy.isEmpty())
        return job.cancelledBy == me                ? Tr::tr("Cancelled by you")
               : slurm::parseCount(job.cancelledBy) ? Tr::tr("Cancelled by UID %1").arg(job.cancelledBy)
                                                    : Tr::tr("Cancelled by %1").arg(job.cancelledBy);
    if (job.hasFailedStep)
        return Tr::tr("A step failed");
    if (job.state != u"FAILED")
        return {};
    if (!job.hasStarted())
        return job.reason.isEmpty() ? Tr::tr("Never started") : Tr::tr("Never started: %1").arg(job.reason);
    if (couldNotOpenLog(job))
        return Tr::tr("Could not open its log");
    if (job.signal > 0)
        return Tr::tr("Killed by %1").arg(signalName(*job.signal));
    return job.exitCode > 0 ? Tr::tr("Exit code %1").arg(*job.exitCode) : QString();
}

QList<Finding> summarizeEnds(const std::vector<Job> &jobs, const QDateTime &now)
{
    const QDateTime since = now.addSecs(-recentSeconds);
    QMap<QString, QList<const Job *>> byKind;
    for (const Job &job : jobs) {
        if (job.hasFailed() && job.endedAt >= since)
            byKind[kindOf(job).id] << &job;
    }

    QList<Finding> findings;
    for (const QList<const Job *> &alike : std::as_const(byKind)) {
        const Kind kind = kindOf(*alike.first());
        Finding finding{.id = kind.id, .severity = kind.severity, .fixes = {kind.fix}};
        qint64 count = 0;
        for (const Job *job : alike) {
            count += job->tasks;
            finding.jobs << job->id;
            finding.evidence << Tr::tr("%1 (%2) ended %3: %4 %5")
                                    .arg(job->id, oneLine(job->name), timeText(job->endedAt), job->state,
                                         briefOfEnd(*job))
                                    .trimmed();
            if (!job->failedNode.isEmpty() && !finding.nodes.contains(job->failedNode))
                finding.nodes << job->failedNode;
        }
        finding.title = count == 1 ? kind.ofOne.arg(alike.first()->id) : kind.ofMany.arg(count);
        finding.evidence = slurm::shortened(finding.evidence);
        findings << finding;
    }
    // Known causes come first.
    if (const qsizetype unknown = byKind.keys().indexOf("end-failed"); unknown >= 0)
        findings.move(unknown, findings.size() - 1);
    return worstFirst(findings);
}

} // namespace gresdeck::diagnosis
