#include "slurm/partition.h"

#include "base/text.h"
#include "base/tr.h"
#include "slurm/scontrol.h"
#include "slurm/values.h"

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

bool Admission::admits(const QString &name) const
{
    return allowed.isEmpty() ? !denied.contains(name, Qt::CaseInsensitive)
                             : allowed.contains(name, Qt::CaseInsensitive);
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

} // namespace gresdeck::slurm
