#include "diagnosis/nodes/causes.h"

#include "base/text.h"
#include "base/tr.h"
#include "gpu/xid.h"

namespace gresdeck::diagnosis {
namespace {

using slurm::Node;

constexpr char xidInReason[] = R"((?i)\bxid\b(?: \([^)]*\))?\W{1,3}(\d{1,3})\b)";

QString wordsOf(const Node &node)
{
    constexpr qsizetype longest = 120;
    return oneLine(node.reason.size() > longest ? node.reason.first(longest) + u'…' : node.reason);
}

void countGpus(Finding &finding, const Node &node, const QString &where)
{
    static const QRegularExpression numbers(R"(gpu\S* count [a-z ]+\((\d+) < (\d+)\))");
    if (const auto match = numbers.match(node.reason); match.hasMatch())
        finding.title =
            Tr::tr("Slurm found %1 of the %2 GPUs on %3").arg(match.captured(1), match.captured(2), where);
}

// Slurm gives the numbers from 22.05 on.
void countMemory(Finding &finding, const Node &node, const QString &where)
{
    static const QRegularExpression numbers(R"(reported:(\d+) < [\d.]+% of configured:(\d+))");
    const auto match = numbers.match(node.reason);
    if (!match.hasMatch())
        return;
    QString found = memoryText(match.captured(1).toLongLong());
    QString wanted = memoryText(match.captured(2).toLongLong());
    // A new kernel often leaves only a few MiB less.
    if (found == wanted) {
        found = Tr::tr("%1 MiB").arg(match.captured(1));
        wanted = Tr::tr("%1 MiB").arg(match.captured(2));
    }
    finding.title = Tr::tr("Slurm found %1 of memory on %2, but expects %3").arg(found, where, wanted);
}

void nameXid(Finding &finding, const Node &node, const QString &where)
{
    const int code = xidInReasonOf(node);
    const Finding known = gpu::explainXids({{node.name, {{.code = code}}}}, {}, {}).value(0);
    finding.title = Tr::tr("Xid %1 took %2 out of service").arg(QString::number(code), where);
    finding.explanation = known.explanation;
    finding.fixes = known.fixes + finding.fixes;
}

void quoteCheck(Finding &finding, const Node &node, const QString &where)
{
    finding.title = Tr::tr("A health check failed on %1: “%2”").arg(where, wordsOf(node));
}

void quoteOperator(Finding &finding, const Node &node, const QString &where)
{
    finding.title = Tr::tr("Kubernetes took %1 out of service: “%2”").arg(where, wordsOf(node));
}

void quotePerson(Finding &finding, const Node &node, const QString &where)
{
    const QString who = node.reasonUser.isEmpty() ? Tr::tr("Somebody") : node.reasonUser;
    finding.title = Tr::tr("%1 took %2 out of service: “%3”").arg(who, where, wordsOf(node));
}

// The first match wins. Slurm's own reasons are anchored, so that a person's note may mention one.
QList<NodeCause> catalogue()
{
    using enum Severity;
    using Re = QRegularExpression;
    const Re any;
    const QString agree = Tr::tr("Resume the node once slurmd has been restarted and reports what slurm.conf "
                                 "expects.");
    const QString wake = Tr::tr("Check that the node is on and reachable, and start slurmd there.");
    // clang-format off
    return {
        {"node-rebooting", Info, Re("^reboot|[@^]"), any,
         Tr::tr("Rebooting"), Tr::tr("Slurm is rebooting %1 on request"),
         Tr::tr("A node reboots once its last job has ended."), {}, false},
        {"node-kubernetes", Warning, any,
         Re(R"(^(k8s:|slurm-operator:|\[(user_problem|compute_maintenance)\]))"),
         {}, Tr::tr("Kubernetes took %1 out of service"),
         Tr::tr("The operator that runs Slurm made this drain, and applies it again while its cause remains."),
         {Tr::tr("Deal with the cause in Kubernetes: look at the node's pod, and at the Node that it runs on.")},
         false, quoteOperator},
        {"node-few-gpus", Error, any, Re(R"(^gres/gpu\S* count (reported lower than configured|too low))"),
         Tr::tr("Too few GPUs"), Tr::tr("Slurm found too few GPUs on %1"),
         Tr::tr("A GPU has failed, the driver was not ready when slurmd started, or gres.conf and slurm.conf "
                "disagree."),
         {agree, Tr::tr("Compare “nvidia-smi -L” on the node with its gres.conf.")}, true, countGpus},
        {"node-few-cpus", Error, any, Re(R"(^Low (CPUs|socket\*core\*thread count))"),
         Tr::tr("Too few CPUs"), Tr::tr("Slurm found too few CPUs on %1"),
         Tr::tr("slurm.conf counts more sockets, cores or threads than slurmd sees. Hyper-threading may be off."),
         {agree, Tr::tr("Compare “slurmd -C” on the node with its line in slurm.conf.")}},
        {"node-low-memory", Error, any, Re("^Low RealMemory"),
         Tr::tr("Too little memory"), Tr::tr("Slurm found too little memory on %1"),
         Tr::tr("A memory module has failed, or RealMemory in slurm.conf is more than the system leaves."),
         {agree, Tr::tr("Replace the module, or lower RealMemory to what “slurmd -C” prints on the node.")},
         true, countMemory},
        {"node-low-disk", Error, any, Re("^Low TmpDisk"),
         Tr::tr("Scratch disk too small"), Tr::tr("Slurm found too small a scratch disk on %1"),
         Tr::tr("The file system at TmpFS is smaller than TmpDisk in slurm.conf. It may not be mounted."),
         {agree}},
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
        {"node-xid", Error, any, Re(xidInReason),
         {}, Tr::tr("Xids took %1 out of service"),
         Tr::tr("The NVIDIA driver has reported errors."),
         {Tr::tr("Resume the node once its GPUs are well.")}, false, nameXid},
        {"node-health-check", Error, any,
         Re(R"(^NHC:|^\[(node|hardware)_problem\]|sunk:verify-undrain|(?i:health.?check:? (has )?failed))"),
         {}, Tr::tr("A health check failed on %1"),
         Tr::tr("The site's check wrote this reason, and will drain the node again for as long as it fails."),
         {Tr::tr("Resume the node once what the check names has been repaired.")}, true, quoteCheck},
        {"node-unknown", Error, Re("^unknown"), any,
         Tr::tr("Not registered"), Tr::tr("The controller has not heard from %1 since it started"),
         Tr::tr("Just after a restart, this passes. If it lasts, slurmd is not running or cannot reach the "
                "controller."), {wake}, false},
        {"node-not-responding", Error, Re(R"(\*)"), Re(R"(^Not responding|\A\z)"),
         Tr::tr("Not responding"), Tr::tr("The controller gets no answer from %1"),
         Tr::tr("The node is off or cut off, slurmd has stopped, or its credentials are refused."),
         {wake}, false},
        {"node-was-silent", Warning, any, Re("^Not responding"),
         Tr::tr("Was not responding"), Tr::tr("Slurm keeps %1 down after a time without answers"),
         Tr::tr("Slurm no longer marks it as silent, but ReturnToService has not brought it back."),
         {Tr::tr("Resume the node.")}},
        {"node-drained", Warning, any, Re(R"(\S)"),
         {}, Tr::tr("Somebody took %1 out of service"),
         Tr::tr("These are the words of a person or of the site's scripts, not a reason that Gresdeck knows."),
         {Tr::tr("Resume the node once whoever took it out has finished with it.")}, true, quotePerson},
        {"node-invalid", Error, Re("^inval"), any,
         Tr::tr("Registration rejected"), Tr::tr("The controller rejects the registration of %1"),
         Tr::tr("What slurmd reports does not match slurm.conf. The controller's log says how."),
         {Tr::tr("Compare “slurmd -C” and “slurmd -G” on the node with its line in slurm.conf.")}, false},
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

} // namespace

int xidInReasonOf(const Node &node)
{
    static const QRegularExpression shape(xidInReason);
    return shape.match(node.reason).captured(1).toInt();
}

const NodeCause *causeOf(const Node &node)
{
    static const QList<NodeCause> causes = catalogue();
    if (node.takesJobs())
        return nullptr;
    const QString state = node.rawState();
    const QString reason = node.isOutOfService() ? node.reason : QString();
    // Half of the patterns are empty, and matching even those would double the time for a large cluster.
    const auto fits = [](const QString &text, const QRegularExpression &shape) {
        return shape.pattern().isEmpty() || text.contains(shape);
    };
    const auto found = std::ranges::find_if(causes, [&](const NodeCause &cause) {
        return fits(state, cause.state) && fits(reason, cause.reason);
    });
    return found == causes.end() ? nullptr : &*found;
}

QList<const NodeCause *> causesOf(const Node &node)
{
    const NodeCause *first = causeOf(node);
    if (!first)
        return {};
    QList causes{first};
    const auto add = [&causes](const Node &aspect) {
        if (const NodeCause *cause = causeOf(aspect); cause && !causes.contains(cause))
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

} // namespace gresdeck::diagnosis
