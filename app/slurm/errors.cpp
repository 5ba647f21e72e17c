#include "slurm/errors.h"

#include "base/text.h"
#include "base/tr.h"

#include <QRegularExpression>

namespace gresdeck::slurm {
namespace {

struct Explanation {
    QString pattern;
    QString message; ///< %1 stands for what the pattern captures.
    QString advice = {};
    ErrorKind kind = ErrorKind::Refused;
};

// The first match wins. srun blames the job whatever went wrong, so causes stand before that symptom.
QList<Explanation> explanations()
{
    const QString tellAdministrator = Tr::tr("If this lasts, tell the cluster's administrator.");
    return {
        {"sbatch: unrecognized option '--container-",
         Tr::tr("This cluster's sbatch takes no container options: it has no Pyxis, or an old one."),
         Tr::tr("If there is a Pyxis, give them to srun in the script instead.")},
        {"unrecognized option '--container-",
         Tr::tr("This cluster has no Pyxis, so srun cannot start or enter containers."),
         Tr::tr("Use a plain shell instead.")},
        {R"(container with name "\S+:exec" does not exist)",
         Tr::tr("This cluster's Pyxis is older than 0.14, and cannot enter a running container by name."),
         Tr::tr("With Enroot on your PATH on the node, Gresdeck does not need it to.")},
        {R"("exec" flag was passed)", Tr::tr("Pyxis finds no running container of that name on this node."),
         Tr::tr("It may run on another node, or the name may be stale. On SUNK before v7, Pyxis also misses "
                "one that is running.")},
        {R"(pyxis_\S+: Permission denied|: error: belongs to another user)",
         Tr::tr("The container's files belong to another user, who has used the same name on this node."),
         Tr::tr("Only they can use or remove them. Put $SLURM_JOB_ID into your own containers' names.")},
        {"pyxis: failed to (import docker image|create container filesystem)",
         Tr::tr("Pyxis could not make a container from that image."),
         Tr::tr("Check its name, and that the node can read it.")},
        {R"(execve\(\): sh: No such file|failed to execute: \S*sh:)", Tr::tr("The image has no shell.")},
        {R"(\[ERROR\] Process not found|enroot-nsenter: failed)", Tr::tr("The container has just ended.")},
        {": error: is on a shared disk",
         Tr::tr("The container is on a shared disk, where another node may be running it, so it was not "
                "removed."),
         Tr::tr("Once none of your jobs uses it, run “enroot remove” yourself.")},
        {": error: may be running", Tr::tr("The container may be running, so it was not removed."),
         Tr::tr("The details list the nodes on which it was kept.")},
        {"CANCELLED .* DUE TO TIME LIMIT", Tr::tr("The job has reached its time limit.")},
        {"CANCELLED .* DUE TO PREEMPTION", Tr::tr("The job was pre-empted.")},
        {"Unable to contact slurm controller",
         Tr::tr("The Slurm controller is down. Running jobs are not affected."), tellAdministrator,
         ErrorKind::Unreachable},
        {"Socket timed out", Tr::tr("The Slurm controller is not answering. It may be overloaded."),
         tellAdministrator, ErrorKind::Unreachable},
        {"Munge (en|de)code failed",
         Tr::tr("Slurm cannot authenticate anyone on the login node: its munge service has failed."),
         tellAdministrator},
        {"failed to connect to any sack sockets",
         Tr::tr("Slurm cannot authenticate anyone on the login node: its sackd service does not answer."),
         tellAdministrator},
        {"Protocol authentication error",
         Tr::tr("Slurm does not accept the login node's credentials. Its key or its clock may be wrong."),
         tellAdministrator},
        {"slurm_persist_conn_open|Problem talking to the database|Sending PersistInit",
         Tr::tr("Accounting is down. Running jobs are not affected."), tellAdministrator,
         ErrorKind::Unreachable},
        {"RebootProgram isn't defined",
         Tr::tr("Slurm cannot reboot this cluster's nodes: slurm.conf has no RebootProgram."),
         Tr::tr("Drain them instead, and reboot them by the site's own means.")},
        {"(slurm_update|reboot_nodes) error: (Invalid user id|(Access/p|P)ermission denied)",
         Tr::tr("You do not have permission to change nodes."),
         Tr::tr("Only Slurm administrators can change nodes and partitions. Ask one of them.")},
        {"Access/permission denied", Tr::tr("You do not have permission to do that."),
         Tr::tr("Only a job's owner or a Slurm operator can change it, and only an operator can raise its "
                "limit or lift an administrator's hold.")},
        {"Invalid node state specified", Tr::tr("A node is no longer in a state that allows this change."),
         Tr::tr("Somebody may have changed it just now. Refresh and look again.")},
        {"Job is pending execution", Tr::tr("The job has not started yet.")},
        {"Requested operation is presently disabled",
         Tr::tr("The job cannot start a step now. It may be suspended.")},
        {"Step limit reached", Tr::tr("The job has used all the steps that it may start.")},
        {"already completing or completed|STEP .* CANCELLED|Job step aborted|Force Terminated",
         Tr::tr("The job has ended.")},
        {"Invalid job id specified", Tr::tr("Slurm does not know this job."),
         Tr::tr("It forgets a job a few minutes after the job ends.")},
        {R"(\b(sinfo|squeue|scontrol|scancel|srun|sbatch): (command )?not found)", slurmNotFound().message,
         slurmNotFound().advice},
    };
}

/// Why Slurm turns a job down.
QList<Explanation> rejections()
{
    return {
        {"sbatch: (?:unrecognized|invalid) option (?:-- )?'(.*)'", Tr::tr("sbatch has no option “%1”."),
         Tr::tr("Check its spelling.")},
        {"sbatch: option (?:requires an argument -- )?'(.*?)'( requires an argument|\n)",
         Tr::tr("The option “%1” needs a value.")},
        {"Invalid --time specification", Tr::tr("Slurm cannot read the time limit."),
         Tr::tr("Write minutes, hours:minutes:seconds or days-hours, such as 90, 1:30:00 or 2-12.")},
        {"Invalid --mem\\S* specification", Tr::tr("Slurm cannot read the amount of memory."),
         Tr::tr("Write a whole number and a unit, such as 16G or 1500M.")},
        {"invalid partition specified: (.*)", Tr::tr("The cluster has no partition “%1”.")},
        {"Invalid partition name specified", Tr::tr("The cluster has no such partition.")},
        {"No partition specified", Tr::tr("The cluster has no default partition."), Tr::tr("Choose one.")},
        {"Required partition not available", Tr::tr("The partition takes no new jobs at present.")},
        {"group not permitted to use this partition", Tr::tr("Your group may not use this partition.")},
        {"Invalid account or account/partition",
         Tr::tr("You may not use this account, or not in this partition."),
         Tr::tr("Choose one of your own accounts.")},
        {"Invalid qos specification", Tr::tr("There is no such QOS, or it is not open to this account.")},
        {R"(error: ((?:QOS|Assoc|Max)\w+)\n.*violates accounting/QOS policy)",
         Tr::tr("The job would break the limit %1 of your account or QOS."),
         Tr::tr("Ask for less, or wait until some of your jobs have ended.")},
        {"violates accounting/QOS policy", Tr::tr("The job would break a limit of your account or QOS."),
         Tr::tr("Ask for less, or wait until some of your jobs have ended.")},
        {"Requested time limit is invalid|Time limit specification required",
         Tr::tr("The time limit is missing, or longer than the partition allows.")},
        {"Memory specification can not be satisfied", Tr::tr("No node has that much memory.")},
        {"(allocation failure|submission failed): Requested node configuration",
         Tr::tr("No nodes in service can give this job all that it asks for."),
         Tr::tr("Check the number and type of GPUs, and the nodes, CPUs and memory.")},
        {"Node count specification invalid|More processors requested than permitted",
         Tr::tr("The partition does not give one job that number of nodes or CPUs.")},
        {R"((sbatch: error|allocation failure|submission failed): Invalid generic resource)",
         Tr::tr("The cluster does not know the GPUs, or another resource, that the job asks for.")},
        {"Invalid feature specification", Tr::tr("No node has the features that --constraint asks for.")},
        {"(allocation failure|submission failed): Invalid node name",
         Tr::tr("--nodelist or --exclude names a node that does not exist, or both name the same one.")},
        {"Invalid job array specification",
         Tr::tr("Slurm cannot read the array's tasks, or an index is higher than it allows."),
         Tr::tr("Write them as 0-9, 1,3,5 or 0-99%10.")},
        {"Job dependency problem", Tr::tr("A job that this one depends on is unknown to Slurm."),
         Tr::tr("It may have ended a while ago. Remove it from --dependency.")},
        {"Requested reservation is invalid", Tr::tr("The cluster has no such reservation.")},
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
    // The random marks between a listing's fields would fill the screen with control characters.
    static const QRegularExpression mark(":[\x1e\x1f]\\w+");
    Error error{.command = command.text().remove(mark),
                .detail = QString::fromUtf8(errors.right(4000)).trimmed()};
    for (const Explanation &explanation : explanations() + rejections()) {
        if (const auto match = QRegularExpression(explanation.pattern).match(error.detail);
            match.hasMatch()) {
            error.kind = explanation.kind;
            error.message = QString(explanation.message).replace("%1", oneLine(match.captured(1)));
            error.advice = explanation.advice;
            return error;
        }
    }
    // bash says "not found" in the user's language. The status and the builtin's name are the same in all.
    static const QRegularExpression failedExec(R"(\bexec: (sinfo|squeue|scontrol|scancel|srun|sbatch)\b)");
    if (status == 127 && error.detail.contains(failedExec)) {
        error.message = slurmNotFound().message;
        error.advice = slurmNotFound().advice;
        return error;
    }
    error.message = error.detail.isEmpty()
                        ? Tr::tr("%1 failed with status %2.").arg(command.program).arg(status)
                        : Tr::tr("The cluster said: %1").arg(error.detail.section(u'\n', 0, 0));
    return error;
}

} // namespace gresdeck::slurm
