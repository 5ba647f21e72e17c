#include "batch/checks.h"
#include "batch/replies.h"
#include "diagnosis/pending/context.h"
#include "slurm/duration.h"
#include "slurm/hostlist.h"

namespace gresdeck::diagnosis {
namespace pending {
namespace {

Request requestOf(const batch::OptionList &options, const QString &user)
{
    const auto count = [&options](const QString &name) { return slurm::parseCount(options.value(name)); };
    const auto nodesIn = [&options](const QString &name) {
        const QString list = options.value(name); // With a slash, it names a file.
        return list.isEmpty() || list.contains(u'/') ? QStringList()
                                                     : slurm::expandHostlist(list).value_or(QStringList());
    };
    QStringList gpuTypes;
    const auto gpus = [&](const QString &name, const QString &prefix = "gpu:") {
        const auto gres = slurm::parseGpuGres(options.find(name) ? prefix + options.value(name) : QString());
        gpuTypes += gres.types;
        return gres.count.value_or(0);
    };
    const QString range = options.value("nodes");
    const qint64 nodes = slurm::parseCount(range.section(u'-', 0, 0))
                             .value_or(std::max<qint64>(nodesIn("nodelist").size(), 1));
    const qint64 tasksPerNode = count("ntasks-per-node").value_or(1);
    const qint64 tasks = count("ntasks").value_or(nodes * tasksPerNode);
    const qint64 cpusPerTask = count("cpus-per-task").value_or(1);
    const qint64 gpusPerTask = gpus("gpus-per-task");
    const qint64 gpusPerNode = std::max(gpus("gres", {}), gpus("gpus-per-node"));
    const qint64 gpusInAll = std::max({gpus("gpus"), gpusPerNode * nodes, gpusPerTask * tasks});

    Request request{.user = user,
                    .account = options.value("account"),
                    .qos = options.value("qos").toLower(),
                    .partitions = options.value("partition").split(u',', Qt::SkipEmptyParts),
                    .time = slurm::readTimeLimit(
                        options.value(options.find("time-min") ? QString("time-min") : QString("time"))),
                    .total = {{"node", nodes}, {"cpu", tasks * cpusPerTask}, {"gres/gpu", gpusInAll}},
                    .perNode = {{"cpu", tasksPerNode * cpusPerTask},
                                {"gres/gpu", std::max(gpusPerNode, gpusPerTask * tasksPerNode)}},
                    .mostNodes = slurm::parseCount(range.section(u'-', -1)),
                    .gpuType = gpuTypes.value(0),
                    .features = options.value("constraint"),
                    .reservation = options.value("reservation"),
                    .requiredNodes = nodesIn("nodelist"),
                    .excludedNodes = nodesIn("exclude")};
    if (const auto memory = slurm::tresMemoryMib("mem=" + options.value("mem").toUpper().remove(u'B'))) {
        request.perNode.insert("mem", *memory);
        request.total.insert("mem", *memory * nodes);
    }
    return request;
}

std::optional<Finding> unknownPartition(PendingJob &subject)
{
    const QList<Queue> all = subject.allQueues();
    QStringList unknown = subject.request()->partitions;
    QStringList shown;
    for (const Queue &queue : all) {
        unknown.removeAll(queue.partition.name);
        if (!queue.partition.isHidden)
            shown << queue.partition.name;
    }
    const bool lacksDefault = subject.request()->partitions.isEmpty() && subject.queues().isEmpty();
    if (shown.isEmpty() || (unknown.isEmpty() && !lacksDefault))
        return {};
    return Finding{
        .id = "unknown-partition",
        .title = lacksDefault ? Tr::tr("The job names no partition, and the cluster has no default one.")
                              : Tr::tr("The cluster has no partition “%1”.").arg(unknown.first()),
        .evidence = {all.first().reading.quote({"PartitionName=" + shown.join("\nPartitionName=")})},
        .fixes = {Tr::tr("Give --partition one of these: %1.").arg(shown.join(", "))}};
}

std::optional<Finding> reservationNotOpen(PendingJob &subject)
{
    const Request &request = *subject.request();
    const auto list = subject.reservations();
    if (!list || request.reservation.isEmpty())
        return {};

    if (!list->value.find(request.reservation)) {
        const QStringList names = list->value.index.keys();
        return Finding{.id = "unknown-reservation",
                       .title = Tr::tr("The cluster has no reservation “%1”.").arg(request.reservation),
                       .explanation = names.isEmpty() ? Tr::tr("It lists none at present.")
                                                      : Tr::tr("It lists: %1.").arg(names.join(", ")),
                       .fixes = {Tr::tr("Correct --reservation, or leave it out.")}};
    }
    if (!subject.job.reason.contains(u"Access denied"))
        return {};
    return Finding{
        .id = "reservation-denied",
        .title = Tr::tr("The reservation “%1” is for other users or accounts.").arg(request.reservation),
        .evidence = {quoteReservation(list->reading, request.reservation)},
        .fixes = {Tr::tr("Leave --reservation out, or have the user added to it.")},
        .request = Tr::tr("Please let %1 use the reservation %2.").arg(request.user, request.reservation)};
}

/// By sbatch's words, the rules to try. It has the same few words for many causes.
QList<PendingJob::Rule> rulesFor(const QString &complaint)
{
    static const std::pair<QString, QList<PendingJob::Rule>> rules[] = {
        {"Invalid partition name|No partition specified", {unknownPartition}},
        {"Required partition not available", {partitionIsClosed}},
        {"group not permitted", {groupNotAllowed}},
        {"Invalid account or account/partition", {assumeDefaultAccount, noAssociation, accountNotAllowed}},
        {"Invalid qos specification", {assumeDefaultAccount, assumeDefaultQos, qosNotOpen, qosNotAllowed}},
        {"violates accounting/QOS policy", {assumeDefaultAccount, assumeDefaultQos, limitIsReached}},
        {"Requested time limit is invalid", {tooLongForPartition}},
        {"Requested reservation is invalid|Access denied to requested reservation", {reservationNotOpen}},
        {"Node count specification invalid|More processors requested|Invalid feature|Invalid generic "
         "resource",
         {noNodeCanEver, outsidePartitionLimits}},
        {"Requested (node|partition) configuration|Required node not available|can not be satisfied",
         {noNodeCanEver, outsidePartitionLimits, partitionIsClosed, nodesAreOut}},
    };
    for (const auto &[pattern, list] : rules) {
        if (complaint.contains(QRegularExpression(pattern)))
            return list;
    }
    return {};
}

} // namespace
} // namespace pending

Diagnosis judgeRejection(const slurm::Submission &submission, const Error &refusal, const RuleContext &known)
{
    static const QRegularExpression limitName(R"(error: ((?:QOS|Assoc|Max)\w+)\n)");
    const batch::OptionList options = batch::optionsOf(submission);
    QStringList words{"sbatch"};
    for (const batch::Option &option : options.options)
        words << option.word();
    const QString said = Reading{.command = quoted(words), .at = known.facts.now}.quote({refusal.detail});

    pending::Request request = pending::requestOf(options, known.facts.site.user);
    request.evidence = said;
    const auto limit = limitName.match(refusal.detail);
    const slurm::Job submitted{.reason = limit.hasMatch() ? limit.captured(1) : refusal.detail};
    pending::PendingJob subject{known, submitted, request};

    // Of a heterogeneous job only the first component is read, and the fault may be another's.
    static const QRegularExpression separator(R"(^#SBATCH\s+(hetjob|packjob))",
                                              QRegularExpression::MultilineOption);
    const bool isMixed = submission.script.contains(separator) || submission.options.contains(u":");
    // What is read here says nothing of another cluster.
    const bool isJudged = !isMixed && !options.find("clusters");
    Finding finding =
        subject.firstOf(isJudged ? pending::rulesFor(refusal.detail) : QList<pending::PendingJob::Rule>())
            .value_or(Finding{.id = "other", .title = refusal.message, .fixes = {refusal.advice}});
    if (batch::hasSiteWords(refusal) && finding.title != refusal.message)
        finding.explanation =
            (std::exchange(finding.title, refusal.message) + u' ' + finding.explanation).trimmed();
    finding.id.prepend("rejected-");
    finding.severity = Severity::Error;
    if (!refusal.detail.isEmpty())
        finding.evidence.prepend(said);
    return subject.conclude(finding);
}

} // namespace gresdeck::diagnosis
