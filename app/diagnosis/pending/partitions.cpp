#include "diagnosis/pending/context.h"
#include "slurm/node_plans.h"

// What a partition's settings have against a job.
namespace gresdeck::diagnosis::pending {
namespace {

/// Absent while the answer turns on the accounts above this one, and those are not known.
std::optional<bool> admitsAccount(PendingJob &subject, const slurm::Partition &partition,
                                  const QString &account)
{
    const slurm::Admission &rule = partition.accounts;
    const QStringList &named = rule.allowed.isEmpty() ? rule.denied : rule.allowed;
    if (!subject.facts.site.version.partitionsCoverSubAccounts() || rule.admitsAll()
        || named.contains(account, Qt::CaseInsensitive))
        return rule.admits(account);
    const Request *request = subject.request();
    const auto parents = request ? subject.read("associations", Tr::tr("Accounts and their limits"),
                                                slurm::findAccountParents(request->user))
                                 : std::nullopt;
    return parents ? std::optional(rule.admits(account, parents->value)) : std::nullopt;
}

std::optional<bool> admitsQos(PendingJob &, const slurm::Partition &partition, const QString &qos)
{
    return partition.qos.admits(qos);
}

/// A fix that names the other partitions that are up, let the job in and pass the test. Empty if there are
/// none.
QString elsewhere(PendingJob &subject, const Queue &here,
                  const std::function<bool(const slurm::Partition &)> &suits)
{
    QStringList names;
    for (const Queue &queue : subject.allQueues()) {
        const slurm::Partition &other = queue.partition;
        const slurm::Job &job = subject.job;
        if (other.name == here.partition.name || other.state != u"UP" || other.isHidden || !suits(other))
            continue;
        if ((job.account.isEmpty() || admitsAccount(subject, other, job.account) == true)
            && (job.qos.isEmpty() || other.qos.admits(job.qos)))
            names << other.name;
    }
    return names.isEmpty() ? QString() : Tr::tr("Try another partition: %1.").arg(names.join(", "));
}

/// `kind` is as in AllowAccounts, and the two sentences take the partition and the name.
std::optional<Finding> notAdmitted(PendingJob &subject, slurm::Admission slurm::Partition::*admission,
                                   decltype(&admitsAccount) admits, const QString &kind, const QString &name,
                                   const Finding &words)
{
    return subject.inEveryQueue([&](const Queue &queue) -> std::optional<Finding> {
        const slurm::Admission &rule = queue.partition.*admission;
        if (name.isEmpty() || admits(subject, queue.partition, name) != false)
            return {};
        QString explanation = rule.allowed.isEmpty()
                                  ? Tr::tr("It shuts out: %1.").arg(rule.denied.join(", "))
                                  : Tr::tr("It lets in only: %1.").arg(rule.allowed.join(", "));
        if (admits == admitsAccount && subject.facts.site.version.partitionsCoverSubAccounts())
            explanation += u' ' + Tr::tr("That covers their sub-accounts.");
        return Finding{.id = words.id,
                       .severity = Severity::Error,
                       .title = words.title.arg(queue.partition.name, name),
                       .explanation = explanation,
                       .evidence = {queue.quote({"Allow" + kind, "Deny" + kind})},
                       .fixes = {elsewhere(subject, queue,
                                           [&](const slurm::Partition &other) {
                                               return admits(subject, other, name) == true;
                                           }),
                                 Tr::tr("Have the partition's Allow%1 or Deny%1 changed.").arg(kind)},
                       .request = words.request.arg(queue.partition.name, name)};
    });
}

} // namespace

QString closedPartitionTitle(const slurm::Partition &partition)
{
    return (partition.state == u"DOWN" ? Tr::tr("The partition %1 is down: it accepts jobs, but starts none.")
            : partition.state == u"DRAIN"
                ? Tr::tr("The partition %1 is draining, and accepts no new jobs.")
                : Tr::tr("The partition %1 is inactive: it neither accepts nor starts jobs."))
        .arg(partition.name);
}

std::optional<Finding> partitionIsClosed(PendingJob &subject)
{
    return subject.inEveryQueue([&subject](const Queue &queue) -> std::optional<Finding> {
        const slurm::Partition &partition = queue.partition;
        // One that drains still starts the jobs that it has, and one that is down still accepts jobs.
        const QString harmless = subject.job.id.isEmpty() ? QString("DOWN") : QString("DRAIN");
        if (partition.state == u"UP" || partition.state == harmless)
            return {};
        Finding finding{
            .id = "partition-closed",
            .title = closedPartitionTitle(partition),
            .evidence = {queue.quote({"State"})},
            .fixes = {Tr::tr("Its state has to be set to UP again, once the reason for closing it is gone."),
                      elsewhere(subject, queue, [](const slurm::Partition &) { return true; })},
            .request = Tr::tr("The partition %1 is %2. When will it be up again?")
                           .arg(partition.name, partition.state)};
        if (subject.facts.isOperator())
            finding.plan = offer(slurm::partitionPlan(partition, "UP"));
        return finding;
    });
}

std::optional<Finding> tooLongForPartition(PendingJob &subject)
{
    const Request *request = subject.request();
    return subject.inEveryQueue([&](const Queue &queue) -> std::optional<Finding> {
        const auto most = queue.partition.maxTime;
        if (!request || !most || request->time <= most)
            return {};
        const auto isLongEnough = [request](const slurm::Partition &other) {
            return other.isUnlimited || other.maxTime >= request->time;
        };
        Finding finding{.id = "partition-time",
                        .severity = Severity::Error,
                        .title = Tr::tr("The job asks for %1; %2 allows %3.")
                                     .arg(limitText(*request->time), queue.partition.name, limitText(*most)),
                        .evidence = {request->evidence, queue.quote({"MaxTime"})},
                        .fixes = {elsewhere(subject, queue, isLongEnough)}};
        subject.adviseShortening(finding, *most);
        return finding;
    });
}

std::optional<Finding> outsidePartitionLimits(PendingJob &subject)
{
    const Request *request = subject.request();
    return subject.inEveryQueue([request](const Queue &queue) -> std::optional<Finding> {
        if (!request)
            return {};
        const std::tuple<QString, QString, qint64> limits[] = {
            {"MaxNodes", "node", request->total["node"]},
            {"MinNodes", "node", request->mostNodes.value_or(request->total["node"])},
            {"MaxCPUsPerNode", "cpu", request->perNode["cpu"]},
            {"MaxMemPerNode", "mem", request->perNode["mem"]}};
        for (const auto &[key, resource, asked] : limits) {
            const auto limit = slurm::parseCount(queue.settings[key]);
            const bool isMinimum = key.startsWith(u"Min");
            if (limit.value_or(0) == 0 || asked == 0 || (isMinimum ? asked >= limit : asked <= limit))
                continue;
            const QString title = isMinimum ? Tr::tr("The job asks for %1; %2 demands at least %3.")
                                  : resource == u"node"
                                      ? Tr::tr("The job asks for %1; %2 allows one job %3.")
                                      : Tr::tr("The job asks for %1 on one node; %2 allows %3.");
            return Finding{
                .id = "partition-size",
                .severity = Severity::Error,
                .title = title.arg(amountText(resource, asked), queue.partition.name,
                                   amountText(resource, *limit)),
                .evidence = {request->evidence, queue.quote({key})},
                .fixes = {Tr::tr("Submit the job again within that limit, or to another partition.")}};
        }
        return {};
    });
}

std::optional<Finding> groupNotAllowed(PendingJob &subject)
{
    const Request *request = subject.request();
    return subject.inEveryQueue([&](const Queue &queue) -> std::optional<Finding> {
        const QString allowed = queue.settings["AllowGroups"];
        if (!request || allowed.isEmpty() || allowed == u"ALL")
            return {};
        const auto groups = subject.read("groups", Tr::tr("The user's groups"),
                                         Probe{{.program = "id", .arguments = {"-Gn", "--", request->user}}});
        const auto isAllowed = [names = allowed.split(u',')](const QString &group) {
            return names.contains(group);
        };
        if (!groups || std::ranges::any_of(groups->output.simplified().split(u' '), isAllowed))
            return {};
        return Finding{.id = "group-not-allowed",
                       .severity = Severity::Error,
                       .title = Tr::tr("The partition %1 is for the groups %2, and %3 is in none of them.")
                                    .arg(queue.partition.name, allowed, request->user),
                       .evidence = {queue.quote({"AllowGroups"}), groups->quote({groups->output.trimmed()})},
                       .fixes = {Tr::tr("Use another partition, or have this one opened to the job.")},
                       .request = Tr::tr("Please let %1 use the partition %2, whose AllowGroups is %3.")
                                      .arg(request->user, queue.partition.name, allowed)};
    });
}

std::optional<Finding> accountNotAllowed(PendingJob &subject)
{
    const Request *request = subject.request();
    return notAdmitted(subject, &slurm::Partition::accounts, admitsAccount, "Accounts",
                       request ? request->account : QString(),
                       {.id = "account-not-allowed",
                        .title = Tr::tr("The partition %1 does not let in the account %2."),
                        .request = Tr::tr("Please let the account %2 use the partition %1.")});
}

std::optional<Finding> qosNotAllowed(PendingJob &subject)
{
    const Request *request = subject.request();
    return notAdmitted(subject, &slurm::Partition::qos, admitsQos, "Qos", request ? request->qos : QString(),
                       {.id = "qos-not-allowed",
                        .title = Tr::tr("The partition %1 does not let in the QOS %2."),
                        .request = Tr::tr("Please let the QOS %2 use the partition %1.")});
}

} // namespace gresdeck::diagnosis::pending
