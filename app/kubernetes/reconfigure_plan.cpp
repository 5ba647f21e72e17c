#include "kubernetes/plans.h"

#include "base/tr.h"

namespace gresdeck::kube {
namespace {

// A backup that has taken over will do.
bool answers(const QByteArray &ping)
{
    return ping.contains(" is UP");
}

} // namespace

Plan reconfigurePlan(slurm::Version version, bool isOnKubernetes)
{
    // It fails if any controller is down, and we want its words.
    const Command ping =
        slurm::slurmCommand("sh", script("gresdeck-ping", "scontrol ping 2>&1 || true").arguments);
    const auto judge = [](const QByteArray &output) -> Result<QString> {
        if (answers(output))
            return Tr::tr("The controller answers.");
        return failure({.message = Tr::tr("The controller does not answer now."),
                        .advice = Tr::tr("Its log says whether it has rejected the configuration."),
                        .detail = QString::fromUtf8(output).trimmed()});
    };
    const auto isUp = [](const QByteArray &output) -> Result<QString> {
        if (answers(output))
            return QString();
        return failure({.kind = ErrorKind::Unreachable,
                        .message = Tr::tr("Nothing was changed: the controller does not answer, or scontrol "
                                          "cannot read the configuration."),
                        .detail = QString::fromUtf8(output).trimmed()});
    };
    Plan plan{.title = Tr::tr("Reconfigure Slurm"),
              .consequences = {Tr::tr("The controller and every slurmd read their configuration again. "
                                      "Scheduling pauses meanwhile, and running jobs continue."),
                               Tr::tr("What was changed with scontrol, such as a partition's state, may go "
                                      "back to what slurm.conf says."),
                               !version.isAtLeast(23, 11)
                                   ? Tr::tr("Before Slurm 23.11, added or removed nodes and some settings "
                                            "need a restart of the daemons instead.")
                                   : Tr::tr("From Slurm 23.11 on, this restarts the daemons in place.")},
              .warnings = {Tr::tr("Nothing checks the files first. An error in them can stop the controller, "
                                  "and jobs are killed if their partition or node is gone from them.")},
              .success = Tr::tr("Slurm has taken the request."),
              .risk = Risk::Destructive,
              .subject = Subject::Partitions,
              .rechecks = {{ping, isUp}},
              .command = slurm::slurmCommand("scontrol", {"reconfigure"}),
              .readBack = Check{ping, judge}};
    if (isOnKubernetes)
        plan.consequences << Tr::tr(
            "A changed ConfigMap takes a minute or so to reach a pod. Until then, this reads the old files.");
    return plan;
}

} // namespace gresdeck::kube
