#include "diagnosis/summary.h"
#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/pending/reasons.h"
#include "slurm/job_plans.h"

namespace gresdeck::diagnosis {
namespace {

// The row that sums up an array has a count of its tasks in place of a reason.
bool hasReasonToWait(const slurm::Job &job)
{
    return job.isPending() && !job.isFolded() && !job.reason.isEmpty();
}

} // namespace

QString briefOfWait(const slurm::Job &job)
{
    return hasReasonToWait(job) ? fillIn(familyOfWait(job.reason).brief, job) : QString();
}

QList<Finding> summarizeWaits(const std::vector<slurm::Job> &jobs)
{
    QMap<QString, QList<const slurm::Job *>> jobsByCause;
    for (const slurm::Job &job : jobs) {
        if (!hasReasonToWait(job))
            continue;
        const WaitFamily &family = familyOfWait(job.reason);
        if (family.severity != Severity::Info && !mayConcernOnePartition(job))
            jobsByCause[fillIn(family.cause, job)] << &job;
    }

    QList<Finding> findings;
    for (const auto &[cause, stuck] : jobsByCause.asKeyValueRange()) {
        const WaitFamily &family = familyOfWait(stuck.first()->reason);
        Finding finding{.id = "wait-" + family.id, .severity = family.severity, .fixes = {family.fix}};
        qint64 tasks = 0;
        QStringList lines;
        for (const slurm::Job *job : std::as_const(stuck)) {
            tasks += job->tasks;
            finding.jobs << job->id;
            lines << job->id + u' ' + job->reason;
        }
        finding.title = Tr::tr("%n job(s) cannot start because %1.", nullptr, int(tasks)).arg(cause);
        for (const QString &line : slurm::shortened(lines))
            finding.evidence << oneLine(line);
        finding.evidence = {"$ squeue\n" + finding.evidence.join(u'\n')};
        findings << finding;
    }
    return worstFirst(findings);
}

} // namespace gresdeck::diagnosis
