#include "slurm/errors.h"

#include "base/tr.h"

#include <QRegularExpression>

namespace gresdeck::slurm {
namespace {

struct Explanation {
    QString pattern;
    ErrorKind kind;
    QString message;
    QString advice;
};

// The first match wins. srun blames the job whatever went wrong, so causes stand before that symptom.
std::vector<Explanation> explanations()
{
    const QString tellAdministrator = Tr::tr("If this lasts, tell the cluster's administrator.");
    return {
        {"unrecognized option '--container-", ErrorKind::Refused,
         Tr::tr("This cluster has no Pyxis, so srun cannot start or enter containers."),
         Tr::tr("Use a plain shell instead.")},
        {R"(container with name "\S+:exec" does not exist)", ErrorKind::Refused,
         Tr::tr("This cluster's Pyxis is older than 0.14, and cannot enter a running container by name."),
         Tr::tr("With Enroot on your PATH on the node, Gresdeck does not need it to.")},
        {R"("exec" flag was passed)", ErrorKind::Refused,
         Tr::tr("Pyxis finds no running container of that name on this node."),
         Tr::tr("It may run on another node, or the name may be stale. On SUNK before v7, Pyxis also misses "
                "one that is running.")},
        {R"(pyxis_\S+: Permission denied|: error: belongs to another user)", ErrorKind::Refused,
         Tr::tr("The container's files belong to another user, who has used the same name on this node."),
         Tr::tr("Only they can use or remove them. Put $SLURM_JOB_ID into your own containers' names.")},
        {"pyxis: failed to (import docker image|create container filesystem)", ErrorKind::Refused,
         Tr::tr("Pyxis could not make a container from that image."),
         Tr::tr("Check its name, and that the node can read it.")},
        {R"(execve\(\): sh: No such file|failed to execute: \S*sh:)",
         ErrorKind::Refused,
         Tr::tr("The image has no shell."),
         {}},
        {R"(\[ERROR\] Process not found|enroot-nsenter: failed)",
         ErrorKind::Refused,
         Tr::tr("The container has just ended."),
         {}},
        {": error: is on a shared disk", ErrorKind::Refused,
         Tr::tr("The container is on a shared disk, where another node may be running it, so it was not "
                "removed."),
         Tr::tr("Once none of your jobs uses it, run “enroot remove” yourself.")},
        {": error: may be running", ErrorKind::Refused,
         Tr::tr("The container may be running, so it was not removed."),
         Tr::tr("Details names the nodes on which it was kept.")},
        {"CANCELLED .* DUE TO TIME LIMIT",
         ErrorKind::Refused,
         Tr::tr("The job has reached its time limit."),
         {}},
        {"CANCELLED .* DUE TO PREEMPTION", ErrorKind::Refused, Tr::tr("The job was pre-empted."), {}},
        {"Unable to contact slurm controller", ErrorKind::Unreachable,
         Tr::tr("The Slurm controller is down. Running jobs are not affected."), tellAdministrator},
        {"Socket timed out", ErrorKind::Unreachable,
         Tr::tr("The Slurm controller is not answering. It may be overloaded."), tellAdministrator},
        {"Munge (en|de)code failed|Protocol authentication error", ErrorKind::Refused,
         Tr::tr("Slurm cannot authenticate anyone on the login node: its munge service has failed."),
         tellAdministrator},
        {"slurm_update error: (Invalid user id|Access/permission denied)", ErrorKind::Refused,
         Tr::tr("You do not have permission to change nodes."),
         Tr::tr("Only Slurm administrators can drain or resume them. Ask one of them.")},
        {"Access/permission denied", ErrorKind::Refused, Tr::tr("You do not have permission to do that."),
         Tr::tr("Only a job's owner or a Slurm operator can change it.")},
        {"Invalid node state specified", ErrorKind::Refused,
         Tr::tr("A node is no longer in a state that allows this change."),
         Tr::tr("Somebody may have changed it just now. Refresh and look again.")},
        {"Job is pending execution", ErrorKind::Refused, Tr::tr("The job has not started yet."), {}},
        {"Requested operation is presently disabled",
         ErrorKind::Refused,
         Tr::tr("The job cannot start a step now. It may be suspended."),
         {}},
        {"Step limit reached",
         ErrorKind::Refused,
         Tr::tr("The job has used all the steps that it may start."),
         {}},
        {"already completing or completed|STEP .* CANCELLED|Job step aborted|Force Terminated",
         ErrorKind::Refused,
         Tr::tr("The job has ended."),
         {}},
        {"Invalid job id specified", ErrorKind::Refused, Tr::tr("Slurm does not know this job."),
         Tr::tr("It forgets a job a few minutes after the job ends.")},
        {R"(\b(sinfo|squeue|scontrol|scancel|srun): (command )?not found)", ErrorKind::Refused,
         slurmNotFound().message, slurmNotFound().advice},
    };
}

} // namespace

Error slurmNotFound()
{
    return {.message = Tr::tr("Slurm was not found on this host."),
            .advice = Tr::tr("Check that it is the cluster's login node. If Slurm needs a command such as "
                             "“module load slurm”, give that as the set-up command.")};
}

Error explainFailure(const Command &command, int status, const QByteArray &errors)
{
    Error error{.command = command.text(), .detail = QString::fromUtf8(errors.right(4000)).trimmed()};
    for (const Explanation &explanation : explanations()) {
        if (error.detail.contains(QRegularExpression(explanation.pattern))) {
            error.kind = explanation.kind;
            error.message = explanation.message;
            error.advice = explanation.advice;
            return error;
        }
    }
    error.message = error.detail.isEmpty()
                        ? Tr::tr("%1 failed with status %2.").arg(command.program).arg(status)
                        : Tr::tr("The cluster said: %1").arg(error.detail.section(u'\n', 0, 0));
    return error;
}

} // namespace gresdeck::slurm
