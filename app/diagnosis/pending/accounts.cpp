#include "base/text.h"
#include "base/tr.h"
#include "diagnosis/pending/context.h"
#include "diagnosis/pending/reasons.h"

#include <QRegularExpression>

using namespace std::chrono_literals;

// Associations, QOS and their limits. The controller's own copy is read: it is what counts, it alone has
// what is in use, and it answers while the database is down.
namespace gresdeck::diagnosis::pending {
namespace {

using Counts = LimitName::Counts;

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

/// "alice", from "alice(1001)".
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

/// Slurm gives the accounts' own records along with a user's. These have no user.
QStringList associationsOf(const Reading &reading, const QString &user)
{
    QStringList lines = linesOf(reading, "ClusterName=");
    lines.removeIf([&user](const QString &line) { return nameIn(line, "UserName") != user; });
    return lines;
}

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

/// One limit that is set, beside the job's numbers. Times are in minutes.
struct Limit {
    QString holder; ///< "The QOS small"
    QString whom;   ///< "each user"
    QString resource;
    qint64 allowed = 0;
    std::optional<qint64> used;
    std::optional<qint64> asked;
    QString evidence;
    bool isAvoidable = false; ///< It comes with a partition's QOS, and the job has a partition without that.
};

class LimitSearch
{
public:
    LimitSearch(PendingJob &subject, const Request &request, LimitName name)
        : m_subject(subject), m_request(request), m_name(std::move(name))
    {
    }

    /// The limit that the job breaks by our numbers, or else the only one that it can be.
    std::optional<Finding> run()
    {
        m_name.isOfQos ? searchQos() : searchAccounts();
        const Limit *limit = broken();
        return limit || m_limits.size() == 1 ? std::optional(describe(limit ? *limit : m_limits.first()))
                                             : std::nullopt;
    }

private:
    void searchQos()
    {
        QStringList ofPartitions;
        for (const Queue &queue : m_subject.queues())
            ofPartitions << queue.settings["QoS"];
        QStringList names = ofPartitions + QStringList{m_request.qos}; // A partition's overrides the job's.
        names.removeAll(QString());
        // Before 23.02, a QOS knows its users by number only. The user's association has that number.
        const auto cache = m_subject.queues().isEmpty() || names.isEmpty() || m_request.account.isEmpty()
                               ? std::nullopt
                               : readCache(m_subject, "qos-limits",
                                           {"flags=assoc,qos", "qos=" + names.join(u','),
                                            "accounts=" + m_request.account, "users=" + m_request.user});
        if (!cache)
            return;
        const QString uid = valueIn(associationsOf(*cache, m_request.user).value(0), "UserName")
                                .section(u'(', 1)
                                .remove(u')');
        const bool isPerUser = m_name.key.endsWith(u"PU");
        const bool isPerAccount = m_name.key.endsWith(u"PA");
        const QString owner = isPerUser ? QString(R"((?:%1|\S*\(%1\)))").arg(uid)
                                        : QRegularExpression::escape(m_request.account);
        for (const QString &name : std::as_const(names)) {
            const QString line = linesOf(*cache, "QOS=" + name + u'(').value(0);
            const QString own = QRegularExpression(u' ' + owner + R"(=\{([^}]*))").match(line).captured(1);
            const Limit limit{.holder = Tr::tr("The QOS %1").arg(name),
                              .whom = isPerUser      ? Tr::tr("each user")
                                      : isPerAccount ? Tr::tr("each account")
                                                     : Tr::tr("all its jobs together"),
                              .isAvoidable =
                                  name != m_request.qos && ofPartitions.count(name) < ofPartitions.size()};
            if (!isPerUser && !isPerAccount)
                add(*cache, line, limit, "QOS=" + name);
            else // Another's entry has the same limit, but not this use.
                add(*cache, own.isEmpty() ? line : own, limit, "QOS=" + name, !own.isEmpty());
        }
    }

    /// From the user's association up through the parent accounts, as far as it takes.
    void searchAccounts()
    {
        QStringList seen;
        for (QString account = m_request.account.toLower();
             !account.isEmpty() && !seen.contains(account) && !broken();) {
            const auto cache = readCache(m_subject, QString("account-limits-%1").arg(seen.size()),
                                         {"flags=assoc", "accounts=" + account, "users=" + m_request.user});
            if (!cache)
                return;
            const QString holder = Tr::tr("The account %1").arg(account);
            for (const QString &line :
                 seen.isEmpty() ? associationsOf(*cache, m_request.user) : QStringList()) {
                if (const QString partition = valueIn(line, "Partition");
                    partition.isEmpty() || m_request.partitions.contains(partition))
                    add(*cache, line, {holder, m_request.user},
                        "Account=" + account + " UserName=" + m_request.user);
            }
            // A user's record has inherited the other limits already.
            if (!m_name.key.startsWith(u"Grp"))
                return;
            const QString line = associationsOf(*cache, {}).value(0);
            add(*cache, line, {holder, Tr::tr("all its jobs together")}, "Account=" + account);
            seen << account;
            account = nameIn(line, "ParentAccount");
        }
    }

    /// From a value such as "8(6)" or "cpu=N(1),gres/gpu=4(3)": the limit, N for none, and then the use.
    void add(const Reading &reading, const QString &line, Limit limit, const QString &label,
             bool isOwnUse = true)
    {
        static const QRegularExpression entry(R"((?:\A|,)(?:([^=,]+)=)?(\d+)(?:\((\d+)[.\d]*\))?)");
        for (const auto &match : entry.globalMatch(valueIn(line, m_name.key))) {
            limit.resource = match.captured(1);
            limit.allowed = match.capturedView(2).toLongLong();
            limit.used = isOwnUse ? slurm::parseCount(match.capturedView(3)) : std::nullopt;
            limit.asked = asked(limit.resource);
            limit.evidence =
                reading.quote({label + u' ' + m_name.key + u'=' + match.captured().remove(u',')});
            if (limit.resource.startsWith(m_name.resource))
                m_limits << limit;
        }
    }

    std::optional<qint64> asked(const QString &resource) const
    {
        constexpr std::chrono::seconds year = 365 * 24h; // What Slurm takes "unlimited" for.
        const auto minutes =
            m_request.time ? std::optional<qint64>(std::min(*m_request.time, year) / 1min) : std::nullopt;
        if (m_name.counts == Counts::Jobs || m_name.counts == Counts::Time)
            return m_name.counts == Counts::Jobs ? 1 : minutes;
        if (!m_request.total.contains(resource) && resource != u"gres/gpu")
            return {};
        const qint64 nodes = m_name.key.endsWith(u"PN") ? std::max<qint64>(m_request.total["node"], 1) : 1;
        const qint64 amount = (m_request.total[resource] + nodes - 1) / nodes;
        if (m_name.counts == Counts::Amount)
            return amount;
        return minutes ? std::optional(amount * *minutes) : std::nullopt;
    }

    bool isBroken(const Limit &limit) const
    {
        return m_name.isMinimum() ? limit.asked && limit.asked < limit.allowed
                                  : limit.used.value_or(0) + limit.asked.value_or(0) > limit.allowed;
    }

    const Limit *broken() const
    {
        const auto found =
            std::ranges::find_if(m_limits, [this](const Limit &limit) { return isBroken(limit); });
        return found == m_limits.end() ? nullptr : &*found;
    }

    QString text(const Limit &limit, std::optional<qint64> amount) const
    {
        if (!amount)
            return Tr::tr("an unknown amount");
        switch (m_name.counts) {
        case Counts::Jobs:
            return Tr::tr("%n job(s)", nullptr, int(*amount));
        case Counts::Time:
            return limitText(*amount * 1min);
        case Counts::AmountMinutes:
            return Tr::tr("%1 %2-minutes")
                .arg(countText(amount), limit.resource == u"gres/gpu" ? Tr::tr("GPU") : limit.resource);
        case Counts::Amount:
            break;
        }
        return amountText(limit.resource, *amount);
    }

    QString titleOf(const Limit &limit) const
    {
        const QString allowed = text(limit, limit.allowed);
        if (m_name.isPerJob()) {
            return (m_name.isMinimum() ? Tr::tr("%1 demands at least %2 of a job, and this one asks for %3.")
                    : m_name.key.endsWith(u"PN")
                        ? Tr::tr("%1 allows a job %2 on each node, and this one asks for %3.")
                        : Tr::tr("%1 allows a job %2, and this one asks for %3."))
                .arg(limit.holder, allowed, text(limit, limit.asked));
        }
        if (m_name.counts == Counts::Jobs) {
            return (m_name.key.contains(u"Submit")
                        ? Tr::tr("%1 allows %2 %3 in the queue, and the count is at %4.")
                        : Tr::tr("%1 allows %2 %3 running, and the count is at %4."))
                .arg(limit.holder, limit.whom, allowed, countText(limit.used));
        }
        if (limit.used.value_or(0) == 0)
            return Tr::tr("%1 allows %2 %3, and the job asks for %4.")
                .arg(limit.holder, limit.whom, allowed, text(limit, limit.asked));
        return Tr::tr("%1 allows %2 %3; with %4 used, the job asks for %5 more.")
            .arg(limit.holder, limit.whom, allowed, text(limit, limit.used), text(limit, limit.asked));
    }

    Finding describe(const Limit &limit) const
    {
        Finding finding{.id = familyOfWait(m_subject.job.reason).id,
                        .title = titleOf(limit),
                        .evidence = {limit.evidence, m_request.evidence}};
        if (limit.isAvoidable) {
            finding.severity = Severity::Info;
            finding.explanation = Tr::tr("That QOS comes with only some of the job's partitions.");
            return finding;
        }
        const QString request =
            Tr::tr("Could this limit be raised for %1? %2").arg(m_request.user, finding.title);
        if (m_name.isBudget()) {
            finding.fixes = {familyOfWait(m_subject.job.reason).fix};
            finding.request = request;
        } else if (m_name.isPerJob() || limit.asked > limit.allowed) {
            finding.severity = Severity::Error;
            finding.fixes = {
                Tr::tr("Submit the job again within the limit, or with another account or QOS.")};
            finding.request = m_name.isMinimum() ? QString() : request;
        } else {
            finding.severity = Severity::Info;
            finding.explanation =
                Tr::tr("There is room again once enough of the other jobs under this limit have ended.");
        }
        if (m_name.key == u"MaxWallPJ" && isBroken(limit)) {
            finding.fixes.prepend(
                Tr::tr("Lower the time limit to %1, if the job can finish or save its work by then.")
                    .arg(text(limit, limit.allowed)));
            finding.plan = m_subject.shorteningTo(limit.allowed * 1min);
        }
        if (!isBroken(limit))
            finding.explanation =
                Tr::tr("These numbers do not break the limit. Slurm may count more than was asked for, such "
                       "as whole nodes, or may not have looked again yet.");
        return finding;
    }

    PendingJob &m_subject;
    const Request &m_request;
    LimitName m_name;
    QList<Limit> m_limits;
};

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
        finding.fixes = {
            Tr::tr("Ask the administrator to add the user. A login alone gives no right to run jobs.")};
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

std::optional<Finding> limitIsReached(PendingJob &subject)
{
    const Request *request = subject.request();
    const auto name = limitNamedBy(subject.job.reason);
    return request && name ? LimitSearch(subject, *request, *name).run() : std::nullopt;
}

} // namespace gresdeck::diagnosis::pending
