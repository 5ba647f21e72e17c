#include "slurm/partition.h"

#include "base/text.h"
#include "base/tr.h"
#include "slurm/parsing.h"
#include "slurm/scontrol.h"

#include <QRegularExpression>

namespace gresdeck::slurm {
namespace {

Admission readAdmission(const Attributes &attributes, const QString &subject)
{
    const auto names = [&attributes](const QString &key) {
        return attributes[key] == u"ALL" ? QStringList() : attributes[key].split(u',', Qt::SkipEmptyParts);
    };
    return {names("Allow" + subject), names("Deny" + subject)};
}

std::optional<Partition> readPartition(const Attributes &attributes)
{
    if (attributes["PartitionName"].isEmpty() || attributes["State"].isEmpty())
        return {};
    return Partition{.name = attributes["PartitionName"],
                     .state = attributes["State"],
                     .isDefault = attributes["Default"] == u"YES",
                     .isHidden = attributes["Hidden"] == u"YES",
                     .maxTime = parseDuration(attributes["MaxTime"]),
                     .isUnlimited = attributes["MaxTime"] == u"UNLIMITED",
                     .maxNodes = parseCount(attributes["MaxNodes"]),
                     .totalNodes = parseCount(attributes["TotalNodes"]),
                     .accounts = readAdmission(attributes, "Accounts"),
                     .qos = readAdmission(attributes, "Qos")};
}

} // namespace

bool Admission::admits(const QString &name, const AccountParents &parents) const
{
    QStringList lineage;
    for (QString each = name.toLower(); !each.isEmpty() && !lineage.contains(each); each = parents[each])
        lineage << each;
    const auto isIn = [&lineage](const QStringList &names) {
        return std::ranges::any_of(
            lineage, [&names](const QString &each) { return names.contains(each, Qt::CaseInsensitive); });
    };
    return allowed.isEmpty() ? !isIn(denied) : isIn(allowed);
}

Tone Partition::tone() const
{
    static const QHash<QString, Tone> tones{
        {"UP", Tone::Good}, {"DRAIN", Tone::Drained}, {"DOWN", Tone::Failed}};
    return tones.value(state, Tone::Unknown);
}

QString Partition::limitsText() const
{
    QStringList limits{isUnlimited ? Tr::tr("No time limit")
                       : maxTime   ? Tr::tr("Up to %1").arg(durationText(maxTime))
                                   : Tr::tr("Unknown time limit")};
    if (maxNodes)
        limits << Tr::tr("%n node(s)", nullptr, int(*maxNodes));
    return limits.join(", ");
}

Query<Snapshot<Partition>> listPartitions()
{
    // sinfo has no field for accounts or QOS.
    return showAll("Partition", readPartition);
}

Query<AccountParents> findAccountParents(const QString &user)
{
    // Slurm gives the accounts' own records along with a user's. Only those name a parent.
    return {slurmCommand("scontrol", {"--oneliner", "show", "assoc_mgr", "flags=assoc", "users=" + user}),
            [](const QByteArray &output) -> Result<AccountParents> {
                static const QRegularExpression record(
                    R"((?m)^ClusterName=\S* Account=(\S+) .*? ParentAccount=([^\s(]+))");
                AccountParents parents;
                for (const auto &match : record.globalMatch(QString::fromUtf8(output)))
                    parents.insert(match.captured(1).toLower(), match.captured(2).toLower());
                if (parents.isEmpty())
                    return failure(ErrorKind::Refused,
                                   Tr::tr("Slurm does not show which account is below which."));
                return parents;
            }};
}

} // namespace gresdeck::slurm
