#include "diagnosis/pending/reasons.h"

#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/summary.h"
#include "slurm/job_plans.h"

#include <QRegularExpression>

namespace gresdeck::diagnosis {
namespace {

// The first match wins. A pattern matches the whole reason, which can be a sentence in place of a name.
QList<WaitFamily> listFamilies()
{
    using enum Severity;
    const QString askForLess = Tr::tr("Cancel the job, and submit it again with a request that fits.");
    const QString otherPartition = Tr::tr("Use another partition, or have this one opened to the job.");
    const QString release = Tr::tr("Release the job.");
    return {
        {"scheduler", "|None|SchedDefer", Info, Tr::tr("Not yet considered"),
         Tr::tr("the scheduler has not looked at the job yet")},
        {"priority", "Priority", Info, Tr::tr("Others are ahead"),
         Tr::tr("jobs of higher priority are ahead in %P")},
        {"resources", "Resources", Info, Tr::tr("Resources are busy"), Tr::tr("too little of %P is free")},
        {"dependency", "Dependency", Info, Tr::tr("Waits for another job"),
         Tr::tr("a dependency is not met yet")},
        {"dependency-never", "DependencyNeverSatisfied", Error, Tr::tr("Dependency can never be met"),
         Tr::tr("a dependency can never be met"),
         Tr::tr("Cancel the job, and submit it again after a new run of the one that it depends on."), true},
        {"held", "JobHeldUser|job requeued in (held|special exit) state", Info, Tr::tr("Held"),
         Tr::tr("of a hold that the owner can release"), release},
        {"held-by-admin", "JobHeldAdmin", Warning, Tr::tr("Held by an administrator"),
         Tr::tr("of a hold that only an operator can release"),
         Tr::tr("Find out why it was held. An operator or administrator can release it.")},
        {"launch-failed", "JobHoldMaxRequeue|JobLaunchFailure|.*(failed|exceeded) requeued held", Warning,
         Tr::tr("Held after a failed launch"),
         Tr::tr("a launch failed, and Slurm holds what it could not launch"),
         Tr::tr("Release the job to try again. If it fails again, the node or its prolog needs repair.")},
        {"array-throttle", "JobArrayTaskLimit", Info, Tr::tr("Array is at its limit"),
         Tr::tr("the array runs as many tasks as it may")},
        {"begin-time", "BeginTime", Info, Tr::tr("Begins later"),
         Tr::tr("the earliest time to start has not come")},
        {"maintenance", "ReqNodeNotAvail, Reserved for maintenance", Info, Tr::tr("Waits for maintenance"),
         Tr::tr("the nodes are reserved for maintenance within the time limit")},
        {"nodes-reserved", "ReqNodeNotAvail, May be reserved.*", Info, Tr::tr("Nodes busy or reserved"),
         Tr::tr("the nodes are busy, or reserved for others")},
        // Slurm also says this of nodes that are only busy, so it takes a look at them to warn.
        {"nodes-unavailable", "ReqNodeNotAvail.*|NodeDown|Nodes required for job are DOWN.*", Info,
         Tr::tr("Nodes unavailable"), Tr::tr("the nodes are out of service, or kept for other jobs")},
        {"reservation", "Reservation", Info, Tr::tr("Waits for its reservation"),
         Tr::tr("the reservation has not begun, or has no room")},
        {"reservation-gone", "Reservation(Deleted|Invalid)|Reservation .* (was deleted|is invalid)", Error,
         Tr::tr("Reservation is gone"), Tr::tr("the reservation is deleted, or no longer valid"),
         Tr::tr("Cancel the job, and submit it again without that reservation."), true},
        {"partition-closed", "Partition(Down|Inactive)", Warning, Tr::tr("Partition is closed"),
         Tr::tr("the partition %P starts no jobs"), otherPartition},
        {"partition-time", "PartitionTimeLimit", Error, Tr::tr("Too long for the partition"),
         Tr::tr("the time limit is longer than %P allows"), Tr::tr("Lower the time limit.")},
        {"partition-size", "PartitionNodeLimit|PartitionConfig|MaxMemPerLimit", Error,
         Tr::tr("Does not fit the partition"), Tr::tr("the request is outside what %P allows"), askForLess,
         true},
        {"constraints", "BadConstraints", Error, Tr::tr("No node fits"),
         Tr::tr("no nodes of %P can satisfy the request"), askForLess, true},
        {"features", "Constraints", Info, Tr::tr("Constraints not met now"),
         Tr::tr("no nodes can meet the constraints at present")},
        {"account-not-allowed", "AccountNotAllowed|Job's account not .*", Error,
         Tr::tr("Account not allowed"), Tr::tr("the partition %P does not let in the account %A"),
         otherPartition},
        {"qos-not-allowed", "QOSNotAllowed|Job's QOS not .*", Error, Tr::tr("QOS not allowed"),
         Tr::tr("the partition %P does not let in the QOS %Q"), otherPartition},
        {"group-not-allowed", R"(uid \d+ not in group permitted.*)", Error, Tr::tr("Group not allowed"),
         Tr::tr("the partition %P is for other groups of users"), otherPartition},
        {"invalid-account", "InvalidAccount", Error, Tr::tr("Account is not valid"),
         Tr::tr("the account %A is not, or no longer, open to the owner"),
         Tr::tr("Use another account, or have the owner added to this one.")},
        {"invalid-qos", "InvalidQOS", Error, Tr::tr("QOS is not valid"),
         Tr::tr("the QOS is not, or no longer, open to the account %A"),
         Tr::tr("Use another QOS, or have this one added to the account.")},
        {"limit-minimum", "QOSMin.+", Error, Tr::tr("Under the QOS minimum: %L"),
         Tr::tr("the request is below the minimum of a QOS (%R)"), askForLess, true},
        {"limit-per-job", "(Assoc|QOS)Max.+Per(Job|Node)(Limit)?", Error, Tr::tr("Over a job's limit: %L"),
         Tr::tr("the request is more than one job may have (%R)"), askForLess, true},
        {"limit-budget", "(Assoc|QOS)Grp(Wall|(?!.*Run).+Minutes)(Limit)?", Warning,
         Tr::tr("Budget used up: %L"), Tr::tr("too little is left of a budget (%R)"),
         Tr::tr("Have the budget raised, or use another account or QOS.")},
        {"limit-in-use", "(Assoc|QOS)(Grp|Max).+|Max.+Per(Account|User)", Info, Tr::tr("At a limit: %L"),
         Tr::tr("other jobs use what a limit allows (%R)")},
        {"policy", "AccountingPolicy|(Association|QOS)(Job|Resource|Time)Limit", Info, Tr::tr("At a limit"),
         Tr::tr("of a limit of the account %A or the QOS %Q (%R)")},
        {"usage-threshold", "QOSUsageThreshold", Info, Tr::tr("Fair share used up"),
         Tr::tr("the account %A has less of its fair share left than the QOS %Q demands")},
        {"licenses", "Licenses", Info, Tr::tr("Waits for a licence"), Tr::tr("too few licences are free")},
        {"burst-buffer", "BurstBuffer(Resources|StageIn)", Info, Tr::tr("Waits for its burst buffer"),
         Tr::tr("the burst buffer is not ready")},
        {"burst-buffer-failed", "BurstBufferOperation|Burst buffer .* error", Warning,
         Tr::tr("Burst buffer failed"), Tr::tr("an operation on the burst buffer failed"),
         Tr::tr("Check the script's burst buffer lines. The controller's log has the error.")},
        {"starting", "Prolog|Cleaning|BlockFreeAction", Info, Tr::tr("Nodes are being prepared"),
         Tr::tr("nodes are being prepared, or cleaned after an earlier run")},
        {"power", "Power(NotAvail|Reserved)|MaxPoweredUpNodes", Info, Tr::tr("Waits for power"),
         Tr::tr("the cluster is at its limit of power, or of nodes that are switched on")},
        {"channels", "MpiPortsBusy|NvidiaImexChannels", Info, Tr::tr("Waits for ports or channels"),
         Tr::tr("other jobs hold the MPI ports or IMEX channels (%R)")},
        {"federation", "FedJobLock", Info, Tr::tr("Waits for the federation"),
         Tr::tr("the federation's clusters have not agreed which of them starts it")},
        {"deadline", "DeadLine", Error, Tr::tr("Cannot meet its deadline"),
         Tr::tr("the deadline can no longer be met"),
         Tr::tr("Submit the job again with a later deadline or a shorter time limit.")},
        {"system", "SystemFailure|FrontEndDown|BlockMaxError", Warning, Tr::tr("Fault in the cluster"),
         Tr::tr("of a fault in the cluster (%R)"), Tr::tr("The controller's log names the fault.")},
        {"requeued", "NonZeroExitCode|RaisedSignal.*|OutOfMemory|TimeLimit|InactiveLimit", Info,
         Tr::tr("Requeued after a failure"), Tr::tr("an earlier run failed (%R), and it was requeued")},
        {"other", "(?s).*", Info, "%R", Tr::tr("of what Slurm calls “%R”")},
    };
}

QString countedBy(const LimitName &limit)
{
    if (limit.counts == LimitName::Counts::Jobs)
        return Tr::tr("jobs");
    if (limit.counts == LimitName::Counts::Time)
        return Tr::tr("time");
    const QHash<QString, QString> nouns{
        {"cpu", Tr::tr("CPUs")},        {"mem", Tr::tr("memory")},
        {"node", Tr::tr("nodes")},      {"gres/", Tr::tr("GPUs or other GRES")},
        {"billing", Tr::tr("billing")}, {"license/", Tr::tr("licences")}};
    return nouns.value(limit.resource, Tr::tr("resources"));
}

// The row that sums up an array has a count of its tasks in place of a reason.
bool hasReasonToWait(const slurm::Job &job)
{
    return job.isPending() && !job.isFolded() && !job.reason.isEmpty();
}

} // namespace

const WaitFamily &familyOfWait(const QString &reason)
{
    static const QList<WaitFamily> families = listFamilies();
    // A group for each family, so that one match serves a row of a list.
    static const QRegularExpression anyFamily = [] {
        QStringList groups;
        for (const WaitFamily &family : families)
            groups << QString("(?<f%1>%2)").arg(QString::number(groups.size()), family.pattern);
        return QRegularExpression(QRegularExpression::anchoredPattern(groups.join(u'|')),
                                  QRegularExpression::DontCaptureOption);
    }();
    // A long queue has few reasons, though some of them name nodes.
    thread_local QHash<QString, const WaitFamily *> known;
    if (known.size() > 1000)
        known.clear();
    const WaitFamily *&family = known[reason];
    if (!family)
        family = &families[std::max(anyFamily.match(reason).lastCapturedIndex(), 1) - 1];
    return *family;
}

QString fillIn(const QString &text, const slurm::Job &job)
{
    if (!text.contains(u'%'))
        return text;
    // In one pass, because a value may itself hold a placeholder.
    QStringList parts = text.split(u'%');
    for (qsizetype at = 1; at < parts.size(); ++at) {
        const QString key = parts[at].left(1);
        const QString value = key == u"P"   ? job.partition
                              : key == u"A" ? job.account
                              : key == u"Q" ? job.qos
                              : key == u"L" ? countedBy(limitNamedBy(job.reason).value_or(LimitName()))
                                            : job.reason;
        parts[at].replace(0, 1, oneLine(value));
    }
    return parts.join(QString());
}

bool mayConcernOnePartition(const slurm::Job &job)
{
    // Slurm takes the priority of a job that fits nowhere.
    if (!job.partition.contains(u',') || job.priority == 0)
        return false;
    static const QStringList ofPartition{
        "priority",    "resources",           "partition-closed", "partition-time",   "partition-size",
        "constraints", "account-not-allowed", "qos-not-allowed",  "group-not-allowed"};
    const auto limit = limitNamedBy(job.reason); // Each partition can have a QOS of its own.
    return limit ? limit->isOfQos : ofPartition.contains(familyOfWait(job.reason).id);
}

std::optional<LimitName> limitNamedBy(const QString &reason)
{
    static const QRegularExpression shape(
        R"(\A(?<holder>Assoc|QOS)?(?<bound>Grp|Max|Min)(?<submit>Submit)?)"
        R"((?<what>Job|Wall|Cpu|CPU|Mem|Node|GRES|Billing|Energy|License|BB|Unknown)(?:s|ory|Duration)?)"
        R"((?<run>Run)?(?<minutes>Minutes|Mins)?(?:Per(?<per>Job|Node|User|Account))?(?:Limit|NotSatisfied)?\z)");
    const auto match = shape.match(reason);
    if (!match.hasMatch())
        return {};
    const QString what = match.captured("what").toLower();
    const QString bound = match.captured("bound");
    const QString per = bound == u"Min" ? QString("J") : match.captured("per").left(1);
    const QString suffix = per.isEmpty() ? per : u'P' + per;
    const bool isOfQos = match.captured("holder") != u"Assoc";

    using enum LimitName::Counts;
    if (what == u"job")
        return LimitName{isOfQos, Jobs, bound + match.captured("submit") + "Jobs" + suffix};
    if (what == u"wall")
        return LimitName{isOfQos, Time, bound + "Wall" + suffix};
    const bool isTimed = match.capturedLength("minutes") > 0;
    const bool isGroupOfNames = what == u"gres" || what == u"license" || what == u"bb";
    return LimitName{isOfQos, isTimed ? AmountMinutes : Amount,
                     bound + "TRES" + match.captured("run") + (isTimed ? QString("Mins") : QString())
                         + suffix,
                     isGroupOfNames       ? what + u'/'
                     : what == u"unknown" ? QString()
                                          : what};
}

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
