#include "slurm/drain_reasons.h"

#include "base/tr.h"

namespace gresdeck::slurm {
namespace {

// The first match wins. Slurm's own reasons are anchored, so that a person's note may mention one.
QList<DrainReason> catalogue()
{
    using enum Severity;
    using Re = QRegularExpression;
    const Re any;
    const QString agree = Tr::tr("Resume the node once slurmd has been restarted and reports what slurm.conf "
                                 "expects.");
    const QString wake = Tr::tr("Check that the node is on and reachable, and start slurmd there.");
    const QString comesBack = Tr::tr("Slurm found less hardware than is configured. The drain will come "
                                     "straight back until the two agree.");
    const QString bySoperator =
        Tr::tr("Soperator made this drain, and may apply it again while the cause remains.");
    // clang-format off
    const auto byKubernetes = [&any](const QString &pattern, const QString &doubt) {
        return DrainReason{"node-kubernetes", Warning, any, Re(pattern), {}, Tr::tr("Kubernetes took %1 out of service"),
         Tr::tr("The operator that runs Slurm made this drain, and applies it again while its cause remains."),
         {Tr::tr("Deal with the cause in Kubernetes: look at the node's pod, and at the Node that it runs on.")},
         false, doubt};
    };
    const auto byHealthCheck = [&any](const QString &pattern, const QString &doubt) {
        return DrainReason{"node-health-check", Error, any, Re(pattern), {}, Tr::tr("A health check failed on %1"),
         Tr::tr("The site's check wrote this reason, and will drain the node again for as long as it fails."),
         {Tr::tr("Resume the node once what the check names has been repaired.")}, true, doubt};
    };
    return {
        {"node-rebooting", Info, Re("^reboot|[@^]"), any,
         Tr::tr("Rebooting"), Tr::tr("Slurm is rebooting %1 on request"),
         Tr::tr("A node reboots once its last job has ended."), {}, false},
        byKubernetes("^k8s:",
         Tr::tr("SUNK's Syncer owns this drain and will apply it again. Deal with the cause in Kubernetes.")),
        byKubernetes("^slurm-operator:",
         Tr::tr("Slinky's operator owns this drain and will apply it again. Deal with the cause in Kubernetes.")),
        byKubernetes(R"(^\[(user_problem|compute_maintenance)\])", bySoperator),
        {"node-few-gpus", Error, any, Re(R"(^gres/gpu\S* count (reported lower than configured|too low))"),
         Tr::tr("Too few GPUs"), Tr::tr("Slurm found too few GPUs on %1"),
         Tr::tr("A GPU has failed, the driver was not ready when slurmd started, or gres.conf and slurm.conf "
                "disagree."),
         {agree, Tr::tr("Compare “nvidia-smi -L” on the node with its gres.conf.")}, true, comesBack},
        {"node-few-cpus", Error, any, Re(R"(^Low (CPUs|socket\*core\*thread count))"),
         Tr::tr("Too few CPUs"), Tr::tr("Slurm found too few CPUs on %1"),
         Tr::tr("slurm.conf counts more sockets, cores or threads than slurmd sees. Hyper-threading may be off."),
         {agree, Tr::tr("Compare “slurmd -C” on the node with its line in slurm.conf.")}, true, comesBack},
        {"node-low-memory", Error, any, Re("^Low RealMemory"),
         Tr::tr("Too little memory"), Tr::tr("Slurm found too little memory on %1"),
         Tr::tr("A memory module has failed, or RealMemory in slurm.conf is more than the system leaves."),
         {agree, Tr::tr("Replace the module, or lower RealMemory to what “slurmd -C” prints on the node.")}, true, comesBack},
        {"node-low-disk", Error, any, Re("^Low TmpDisk"),
         Tr::tr("Scratch disk too small"), Tr::tr("Slurm found too small a scratch disk on %1"),
         Tr::tr("The file system at TmpFS is smaller than TmpDisk in slurm.conf. It may not be mounted."),
         {agree}, true, comesBack},
        {"node-prolog", Error, any, Re("^(Prolog error|Prolog/Epilog failure|prolog pre-hook failed)"),
         Tr::tr("Prolog failed"), Tr::tr("The prolog failed on %1"),
         Tr::tr("The site's script that runs before each job has failed. The next job would drain the node again."),
         {Tr::tr("Resume the node once the prolog succeeds."),
          Tr::tr("To see why it fails, run it on the node as root. Slurm gives it no PATH.")}},
        {"node-epilog", Error, any, Re("^Epilog error"),
         Tr::tr("Epilog failed"), Tr::tr("The epilog failed on %1"),
         Tr::tr("The site's script that runs after each job has failed, so the node may not have been cleaned up."),
         {Tr::tr("Resume the node once the epilog succeeds."),
          Tr::tr("To see why it fails, run it on the node as root. Slurm gives it no PATH.")}},
        {"node-unkillable", Error, any, Re("^Kill task failed"),
         Tr::tr("Unkillable step"), Tr::tr("Slurm could not kill a job's step on %1"),
         Tr::tr("A process outlived SIGKILL for longer than UnkillableStepTimeout. Usually it waits for storage "
                "or for the GPU's driver."),
         {Tr::tr("Resume the node if the process has gone since. Otherwise reboot it."),
          Tr::tr("If such processes are only slow to end, raise UnkillableStepTimeout.")}},
        {"node-spool-full", Error, any, Re("^SlurmdSpoolDir is full"),
         Tr::tr("Spool folder full"), Tr::tr("slurmd's spool folder is full on %1"),
         Tr::tr("slurmd cannot store a job's script or its own state."),
         {Tr::tr("Resume the node once there is room on the disk that holds SlurmdSpoolDir.")}},
        {"node-launch", Error, any, Re("^(batch job complete failure|Job env setup error|Duplicate jobid)"),
         Tr::tr("Could not start a job"), Tr::tr("slurmd could not start a job on %1"),
         Tr::tr("Slurm blames the node, not the job. slurmd's log has the error."),
         {Tr::tr("Resume the node once the error in slurmd's log has been dealt with.")}},
        {"node-rebooted", Error, any, Re("^Node unexpectedly rebooted"),
         Tr::tr("Rebooted unexpectedly"), Tr::tr("%1 rebooted without Slurm having asked"),
         Tr::tr("It crashed, lost power, or was restarted by hand. Slurm keeps it down until somebody has looked."),
         {Tr::tr("Resume the node once you know why it rebooted."),
          Tr::tr("Read the end of “journalctl --boot=-1” on the node, and its BMC's event log.")}},
        {"node-boot-timeout", Error, any, Re("(^|: )reboot timed out|^ResumeTimeout reached"),
         Tr::tr("Did not boot in time"), Tr::tr("%1 did not boot in the time that Slurm allows"),
         Tr::tr("slurmd did not register within ResumeTimeout."),
         {Tr::tr("Resume the node once it is up. If it only boots slowly, raise ResumeTimeout."), wake}},
        {"node-xid", Error, any, xidInReason(),
         {}, Tr::tr("Xids took %1 out of service"),
         Tr::tr("The NVIDIA driver has reported errors."),
         {Tr::tr("Resume the node once its GPUs are healthy.")}, false},
        byHealthCheck(R"(^\[(node|hardware)_problem\])", bySoperator),
        byHealthCheck("sunk:verify-undrain",
         Tr::tr("SUNK lifts this drain itself after a passed health test. Resuming skips that test.")),
        byHealthCheck("^NHC:|(?i:health.?check:? (has )?failed)",
         Tr::tr("A health check failed, and will drain the node again unless it has been repaired.")),
        {"node-unknown", Error, Re("^unknown"), any,
         Tr::tr("Not registered"), Tr::tr("The controller has not heard from %1 since it started"),
         Tr::tr("Just after a restart, this passes. If it lasts, slurmd is not running or cannot reach the "
                "controller."), {wake}, false},
        {"node-not-responding", Error, Re(R"(\*)"), Re(R"(^Not responding|\A\z)"),
         Tr::tr("Not responding"), Tr::tr("The controller gets no answer from %1"),
         Tr::tr("The node is off or cut off, slurmd has stopped, or its credentials are refused."),
         {wake}, false, Tr::tr("slurmd does not respond. Unless it is back, Slurm will set the node down again.")},
        {"node-was-silent", Warning, any, Re("^Not responding"),
         Tr::tr("Was not responding"), Tr::tr("Slurm keeps %1 down after a time without answers"),
         Tr::tr("Slurm no longer marks it as silent, but ReturnToService has not brought it back."),
         {Tr::tr("Resume the node.")}},
        {"node-drained", Warning, any, Re(R"(\S)"),
         {}, Tr::tr("Somebody took %1 out of service"),
         Tr::tr("A person or one of the site's scripts wrote this reason, not Slurm itself."),
         {Tr::tr("Resume the node once whoever took it out has finished with it.")}},
        {"node-invalid", Error, Re("^inval"), any,
         Tr::tr("Registration rejected"), Tr::tr("The controller rejects the registration of %1"),
         Tr::tr("What slurmd reports does not match slurm.conf. The controller's log says how."),
         {Tr::tr("Compare “slurmd -C” and “slurmd -G” on the node with its line in slurm.conf.")}, false,
         Tr::tr("Slurm rejects the node's registration, and keeps it out until slurmd reports what is configured.")},
        {"node-no-reason", Warning, Re("^(drain|down|fail|error)"), any,
         Tr::tr("No reason given"), Tr::tr("Slurm gives no reason for keeping %1 out of service"),
         Tr::tr("The controller's log may say who changed the state."),
         {Tr::tr("Resume the node if nobody is working on it.")}},
        {"node-reserved", Info, Re(R"(^maint|reserved|\$)"), any,
         Tr::tr("Reserved"), Tr::tr("A reservation holds %1"),
         Tr::tr("Until it ends, only the reservation's own jobs can start there."), {}, false},
    };
    // clang-format on
}

const DrainReason *findReason(const QString &state, const QString &reason, bool needsDoubt = false)
{
    static const QList<DrainReason> known = catalogue();
    // Half of the patterns are empty, and matching even those would double the time for a large cluster.
    const auto fits = [](const QString &text, const QRegularExpression &shape) {
        return shape.pattern().isEmpty() || text.contains(shape);
    };
    const auto found = std::ranges::find_if(known, [&](const DrainReason &each) {
        return !(needsDoubt && each.doubt.isEmpty()) && fits(state, each.state) && fits(reason, each.reason);
    });
    return found == known.end() ? nullptr : &*found;
}

} // namespace

const QRegularExpression &xidInReason()
{
    static const QRegularExpression shape(R"((?i)\bxid\b(?: \([^)]*\))?\W{1,3}(\d{1,3})\b)");
    return shape;
}

const DrainReason *drainReasonOf(const Node &node)
{
    return node.takesJobs() ? nullptr
                            : findReason(node.rawState(), node.isOutOfService() ? node.reason : QString());
}

QList<const DrainReason *> drainReasonsOf(const Node &node)
{
    const DrainReason *first = drainReasonOf(node);
    if (!first)
        return {};
    QList causes{first};
    const auto add = [&causes](const Node &aspect) {
        if (const DrainReason *cause = drainReasonOf(aspect); cause && !causes.contains(cause))
            causes << cause;
    };
    // Slurm lists all that a registration lacks, but keeps a reason that was there before.
    const bool isLacking = node.reason.startsWith(u"gres/") || node.reason.startsWith(u"Low ");
    if (isLacking) {
        for (const QString &part : node.reason.split(", Low ").sliced(1))
            add({.state = "drained", .reason = "Low " + part});
    }
    const bool isSilent = node.marks.contains(u'*') && first->id != u"node-rebooting";
    if (isSilent || (node.state == u"inval" && !isLacking))
        add({.state = node.state, .marks = node.marks});
    return causes;
}

QString doubtAboutResuming(const Node &node)
{
    const DrainReason *byReason = findReason(node.state, node.reason, true);
    const DrainReason *found = byReason ? byReason : findReason(node.rawState(), {}, true);
    return found ? found->doubt : QString();
}

} // namespace gresdeck::slurm
