#pragma once

#include "diagnosis/pending/rules.h"
#include "slurm/parsing.h"
#include "slurm/partition.h"
#include "slurm/reservation.h"
#include "slurm/scontrol.h"

// What the rules for waits and for rejections share.
namespace gresdeck::diagnosis::pending {

/// By the names in a TRES list: "cpu", "mem" in MiB, "node", "gres/gpu", "gres/shard". What is not known is
/// absent.
using Amounts = QMap<QString, qint64>;

/// What a job asks for, whether Slurm has accepted it or not.
struct Request {
    QString user;
    QString account;
    QString qos;
    QStringList partitions;                   ///< Empty for the default one.
    std::optional<std::chrono::seconds> time; ///< The least that it accepts. The maximum is "unlimited".
    Amounts total;
    Amounts perNode;
    std::optional<qint64> mostNodes;
    QString gpuType;
    QString features;
    QString reservation;
    QStringList requiredNodes;
    QStringList excludedNodes;
    bool isExclusive = false;
    bool wantsAllMemory = false; ///< Of each node: --mem=0.
    QString evidence;
};

/// A partition, with the settings that no list shows.
struct Queue {
    slurm::Partition partition;
    slurm::Attributes settings;
    Reading reading;

    QString quote(const QStringList &keys) const;
};

/// A waiting job or a rejected submission. Each fact about it is read when a rule first needs it.
struct PendingJob : RuleContext {
    /// Finds nothing where it does not apply, or lacks what it needs. Its id gets the question's prefix.
    using Rule = std::optional<Finding> (*)(PendingJob &);

    const slurm::Job &job; ///< For a submission it has only a reason, which is Slurm's name for the refusal.
    std::optional<Request> knownRequest;
    std::optional<slurm::Attributes> knownRecord;

    /// The controller's record of the job. Empty while it is not read.
    const slurm::Attributes &record();
    QString quoteRecord(const QStringList &keys);

    Request *request();
    SnapshotPtr<slurm::Node> nodes();
    std::optional<Parsed<Snapshot<slurm::Reservation>>> reservations();
    QList<Queue> allQueues();

    /// Those that the job may run in.
    QList<Queue> queues();

    /// The first queue's finding, if each has one: a job needs only one that will have it.
    std::optional<Finding> inEveryQueue(const std::function<std::optional<Finding>(const Queue &)> &judge);

    /// The finding of the first rule that has one. It stops at a rule that wants something read.
    std::optional<Finding> firstOf(const QList<Rule> &rules);
    Diagnosis conclude(Finding finding) const;

    /// Not for a submission, which has no job yet, nor for another's job unless the user is an operator.
    bool mayChangeJob() const
    {
        return !job.id.isEmpty() && (job.user == facts.site.user || facts.isOperator());
    }

    /// Makes that the first fix, with a plan if the job may be changed.
    void adviseShortening(Finding &finding, std::chrono::seconds limit) const;
};

/// The reservation's line of the listing, as evidence.
QString quoteReservation(const Reading &listing, const QString &name);

/// "4 GPUs", given "gres/gpu".
QString amountText(const QString &resource, qint64 amount);

/// Exact to the minute, so that two limits that differ never read the same.
QString limitText(std::chrono::seconds limit);

/// "Key=value" for those of the keys that have one.
QString pairsOf(const slurm::Attributes &attributes, const QStringList &keys);

// partitions.cpp
QString closedPartitionTitle(const slurm::Partition &partition);
std::optional<Finding> partitionIsClosed(PendingJob &subject);
std::optional<Finding> tooLongForPartition(PendingJob &subject);
std::optional<Finding> outsidePartitionLimits(PendingJob &subject);
std::optional<Finding> groupNotAllowed(PendingJob &subject);
std::optional<Finding> accountNotAllowed(PendingJob &subject);
std::optional<Finding> qosNotAllowed(PendingJob &subject);

// capacity.cpp
using Pool = QList<const slurm::Node *>;
enum class Room { Whole, Free };
inline constexpr qint64 plenty = qint64(1) << 40;

struct Shortage {
    QString asked;
    QString room;
    QString resource; ///< Empty where whole nodes are short.
    Pool lacking;     ///< The nodes that have too little of it.
    QString node;     ///< If it is on one that the job asks for by name.
};

/// Coarser than Slurm's own placement, and errs on one side only: what it finds short is short, and what it
/// does not know counts as enough.
std::optional<Shortage> shortageIn(Pool pool, const Request &request, Room room);
Pool those(Pool pool, const std::function<bool(const slurm::Node &)> &keeps);

// nodes.cpp
std::optional<Finding> noNodeCanEver(PendingJob &subject);
std::optional<Finding> nodesAreOut(PendingJob &subject);
std::optional<Finding> reservationInTheWay(PendingJob &subject);
std::optional<Finding> tooLittleIsFree(PendingJob &subject);

// accounts.cpp and limits.cpp
std::optional<Reading> readCache(PendingJob &subject, const QString &name, const QStringList &filters);
QStringList linesOf(const Reading &reading, const QString &start);
QString valueIn(const QString &line, const QString &key);

/// "alice", from "alice(1001)".
QString nameIn(const QString &line, const QString &key);

/// Slurm gives the accounts' own records along with a user's. These have no user.
QStringList associationsOf(const Reading &reading, const QString &user);

std::optional<Finding> noAssociation(PendingJob &subject);
std::optional<Finding> qosNotOpen(PendingJob &subject);
std::optional<Finding> limitIsReached(PendingJob &subject);

/// Find nothing, but put the user's defaults into a request that names no account, or no QOS.
std::optional<Finding> assumeDefaultAccount(PendingJob &subject);
std::optional<Finding> assumeDefaultQos(PendingJob &subject);

} // namespace gresdeck::diagnosis::pending
