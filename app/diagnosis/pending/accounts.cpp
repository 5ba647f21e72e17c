#include "diagnosis/pending/context.h"

// Associations, QOS and their limits. The controller's own copy is read: it is what counts, it alone has
// what is in use, and it answers while the database is down.
namespace gresdeck::diagnosis::pending {

std::optional<Reading> readCache(PendingJob &subject, const QString &name, const QStringList &filters)
{
    return subject.read(
        name, Tr::tr("Accounts and their limits"),
        Probe{slurm::slurmCommand("scontrol", QStringList{"--oneliner", "show", "assoc_mgr"} + filters)});
}

QString valueIn(const QString &line, const QString &key)
{
    return QRegularExpression(R"((?:\A|[ {]))" + key + R"(=([^\s}]*))").match(line).captured(1);
}

QString nameIn(const QString &line, const QString &key)
{
    return valueIn(line, key).section(u'(', 0, 0);
}

QStringList linesOf(const Reading &reading, const QString &start)
{
    QStringList lines = reading.output.split(u'\n');
    lines.removeIf([&start](const QString &line) { return !line.startsWith(start); });
    return lines;
}

QStringList associationsOf(const Reading &reading, const QString &user)
{
    QStringList lines = linesOf(reading, "ClusterName=");
    lines.removeIf([&user](const QString &line) { return nameIn(line, "UserName") != user; });
    return lines;
}

namespace {

std::optional<Reading> readAssociations(PendingJob &subject, const Request *request)
{
    return request ? readCache(subject, "associations", {"flags=assoc", "users=" + request->user})
                   : std::nullopt;
}

struct OpenQos {
    QStringList names;
    QString usual;
    QString evidence;
};

/// Only the database says which QOS an association may use.
std::optional<OpenQos> readOpenQos(PendingJob &subject, const Request *request)
{
    const auto cache = readAssociations(subject, request);
    const QString cluster =
        cache ? valueIn(associationsOf(*cache, request->user).value(0), "ClusterName") : QString();
    if (cluster.isEmpty() || request->account.isEmpty())
        return {};
    const auto reading =
        subject.read("open-qos", Tr::tr("The QOS that the account may use"),
                     Probe{slurm::slurmCommand(
                         "sacctmgr", {"-nP", "show", "assoc", "cluster=" + cluster, "user=" + request->user,
                                      "account=" + request->account, "format=partition,defaultqos,qos"})});
    if (!reading)
        return {};
    // One for the job's partition goes before the general one.
    std::optional<OpenQos> open;
    for (const QString &line : reading->output.split(u'\n')) {
        const QStringList fields = line.split(u'|');
        if (fields.size() == 3 && (fields[0].isEmpty() ? !open : request->partitions.contains(fields[0])))
            open = OpenQos{fields[2].split(u',', Qt::SkipEmptyParts), fields[1], reading->quote({line})};
    }
    return open;
}

} // namespace

std::optional<Finding> assumeDefaultAccount(PendingJob &subject)
{
    Request *request = subject.request();
    if (const auto cache =
            request && request->account.isEmpty() ? readAssociations(subject, request) : std::nullopt)
        request->account =
            valueIn(associationsOf(*cache, request->user).filter("DefAssoc=Yes").value(0), "Account");
    return {};
}

std::optional<Finding> assumeDefaultQos(PendingJob &subject)
{
    Request *request = subject.request();
    if (const auto open = request && request->qos.isEmpty() ? readOpenQos(subject, request) : std::nullopt)
        request->qos = !open->usual.isEmpty()    ? open->usual
                       : open->names.size() == 1 ? open->names.first()
                                                 : QString("normal");
    return {};
}

std::optional<Finding> noAssociation(PendingJob &subject)
{
    const Request *request = subject.request();
    const auto cache = readAssociations(subject, request);
    const QList<Queue> queues = subject.queues();
    // Without a single record, the cluster keeps no accounts or hides them.
    if (!cache || linesOf(*cache, "ClusterName=").isEmpty())
        return {};
    QStringList lines;
    QStringList accounts;
    QStringList partitions;
    for (const QString &line : associationsOf(*cache, request->user)) {
        lines << line.section(" Priority=", 0, 0);
        accounts << valueIn(line, "Account");
        if (accounts.last().compare(request->account, Qt::CaseInsensitive) == 0)
            partitions << valueIn(line, "Partition");
    }
    accounts.removeDuplicates();
    const auto isOpen = [&partitions](const Queue &queue) {
        return partitions.contains(queue.partition.name);
    };
    if (partitions.contains(QString())
        || (!partitions.isEmpty() && (queues.isEmpty() || std::ranges::any_of(queues, isOpen))))
        return {};

    const QString &user = request->user;
    Finding finding{
        .id = "no-association",
        .severity = Severity::Error,
        .evidence = {cache->quote(
            lines.isEmpty() ? QStringList{Tr::tr("No record has UserName=%1.").arg(user)} : lines)},
        .request =
            Tr::tr("Please add %1 to an account: sacctmgr add user %1 account=%2")
                .arg(user, request->account.isEmpty() ? QString("ACCOUNT") : quoted(request->account))};
    if (accounts.isEmpty()) {
        finding.title =
            Tr::tr("%1 has no association: Slurm's accounting has this user in no account.").arg(user);
        finding.fixes = {Tr::tr("The user has to be added to an account, with sacctmgr. A login alone gives "
                                "no right to run jobs.")};
    } else if (partitions.isEmpty()) {
        finding.title =
            request->account.isEmpty()
                ? Tr::tr("%1 has no default account, and the job names none.").arg(user)
                : Tr::tr("%1 has no association with the account %2.").arg(user, request->account);
        finding.fixes = {Tr::tr("Give --account one of these: %1.").arg(accounts.join(", "))};
    } else {
        const QString partition = queues.first().partition.name;
        finding.title = Tr::tr("%1 has an association with the account %2, but not for the partition %3.")
                            .arg(user, request->account, partition);
        finding.fixes = {Tr::tr("Try another partition: %1.").arg(partitions.join(", "))};
        finding.request += " partition=" + partition;
    }
    return finding;
}

std::optional<Finding> qosNotOpen(PendingJob &subject)
{
    const Request *request = subject.request();
    const auto open = readOpenQos(subject, request);
    if (!open || request->qos.isEmpty() || open->names.contains(request->qos, Qt::CaseInsensitive))
        return {};
    return Finding{.id = "invalid-qos",
                   .severity = Severity::Error,
                   .title = Tr::tr("In the account %1, %2 may use no QOS named “%3”.")
                                .arg(request->account, request->user, request->qos),
                   .evidence = {open->evidence},
                   .fixes = {open->names.isEmpty()
                                 ? QString()
                                 : Tr::tr("Give --qos one of these: %1.").arg(open->names.join(", "))},
                   .request = Tr::tr("Please let %1 use the QOS %2 in the account %3.")
                                  .arg(request->user, request->qos, request->account)};
}

} // namespace gresdeck::diagnosis::pending
