#include "demo/simulation.h"

#include "slurm/hostlist.h"
#include "slurm/job.h"

namespace gresdeck::demo {
namespace {

constexpr int gpusPerNode = 8;
constexpr int cpusPerGpu = 12;
constexpr int mibPerGpu = 120 * 1024;

QString number(qint64 value)
{
    return QString::number(value);
}

QString clock(qint64 seconds)
{
    return number(seconds / 86400) + u'-' + QTime(0, 0).addSecs(int(seconds % 86400)).toString("HH:mm:ss");
}

/// One row, in the layout that "--Format Field:SUFFIX,…" asks for.
QByteArray formatted(const QHash<QString, QString> &record, const QStringList &arguments)
{
    QString row;
    for (const QString &field : arguments.value(arguments.indexOf("--Format") + 1).split(u','))
        row += record.value(field.section(u':', 0, 0), "N/A") + field.section(u':', 1);
    return row.toUtf8() + '\n';
}

} // namespace

QString optionValue(const QStringList &arguments, const QString &prefix)
{
    const auto found =
        std::ranges::find_if(arguments, [&](const QString &word) { return word.startsWith(prefix); });
    return found == arguments.end() ? QString() : found->sliced(prefix.size());
}

QStringList Simulation::Job::nodes() const
{
    return slurm::expandHostlist(nodeList).value_or(QStringList());
}

Simulation::Simulation()
    : m_jobs{{4182, "pretrain-7b", user(), "h100", "gpu-[001-002]", 8, 372, 48},
             {4188, "finetune-lora", user(), "h100", "gpu-003", 4, 47, 8},
             {4191, "notebook", user(), "a100", "gpu-025", 1, 128, 12},
             {4201, "lr-sweep", user(), "a100", "gpu-026", 2, 21, 2, "", "4200_1"},
             {4202, "lr-sweep", user(), "a100", "gpu-027", 2, 19, 2, "", "4200_2"},
             {4203, "lr-sweep", user(), "a100", "gpu-028", 2, 6, 2, "", "4200_3"},
             {4200, "lr-sweep", user(), "a100", "", 2, 0, 2, "JobArrayTaskLimit", "4200_[4-24%3]"},
             {4207, "eval-checkpoints", user(), "h100", "", 8, 0, 4, "Dependency"},
             {4209, "long-context", user(), "h100", "", 8, 0, 72, "PartitionTimeLimit"},
             {4150, "vision-encoder", "vision", "h100", "gpu-[004-011]", 8, 1630, 48},
             {4170, "reward-model", "agents", "h100", "gpu-[012-015]", 8, 610, 24},
             {4176, "asr-distil", "speech", "h100", "gpu-[018-019]", 8, 255, 24},
             {4185, "embed-corpus", "search", "a100", "gpu-[029-030]", 8, 95, 6},
             {4196, "diffusion-xl", "vision", "h100", "gpu-021", 6, 33, 36},
             {4205, "self-play", "agents", "h100", "", 8, 0, 24, "QOSMaxGRESPerUser"}}
{
    for (int index = 1; index <= 32; ++index)
        m_nodes.push_back(
            {QString::asprintf("gpu-%03d", index), index <= 24 ? QString("h100") : QString("a100")});
    const auto takeOut = [this](int index, const QString &reason, int minutesAgo, bool isDown) {
        Node &node = m_nodes[index - 1];
        node = {node.name, node.partition, reason, m_bornAt.addSecs(-60 * minutesAgo), isDown};
    };
    takeOut(17, "Xid 79: GPU 3 fell off the bus", 190, false);
    takeOut(19, "fan swap after this job", 40, false);
    takeOut(23, "Not responding", 700, true);
}

const Simulation::Job *Simulation::findJob(const QString &id) const
{
    const auto found = std::ranges::find_if(
        m_jobs, [&id](const Job &job) { return number(job.number) == id || job.id() == id; });
    return found == m_jobs.end() ? nullptr : &*found;
}

Reply Simulation::answer(const Command &command)
{
    const QStringList &arguments = command.arguments;
    if (command.program == u"squeue")
        return listJobs(arguments);
    if (command.program == u"sinfo")
        return listNodes(arguments);
    if (command.program == u"scontrol")
        return arguments.contains("update") ? updateNodes(arguments) : showJob(arguments.constLast());
    if (command.program == u"scancel") {
        std::erase_if(m_jobs,
                      [&](const Job &job) { return arguments.contains(slurm::idForCommand(job.id())); });
        return {};
    }
    return {.status = 127, .errors = command.program.toUtf8() + ": not part of the simulation\n"};
}

Simulation::Record Simulation::record(const Job &job) const
{
    const qint64 nodes = std::max<qint64>(job.nodes().size(), 1);
    const qint64 gpus = nodes * job.gpusPerNode;
    const bool runs = !job.nodeList.isEmpty();
    const qint64 started = m_bornAt.toSecsSinceEpoch() - 60 * job.minutesRun;
    const QString home = "/home/" + job.user;
    return {{"JobID", number(job.number)},
            {"JobArrayID", job.id()},
            {"Name", job.name},
            {"UserName", job.user},
            {"Account", "research"},
            {"QOS", "normal"},
            {"Partition", job.partition},
            {"State", runs ? "RUNNING" : "PENDING"},
            {"Reason", runs ? QString("None") : job.reason},
            {"PriorityLong", number(30'000 - 4 * job.number)},
            {"SubmitTime", number(started - 540)},
            {"StartTime", runs ? number(started) : QString("N/A")},
            {"TimeUsed", clock(runs ? QDateTime::currentSecsSinceEpoch() - started : 0)},
            {"TimeLimit", clock(3600 * job.hoursAllowed)},
            {"NumNodes", number(nodes)},
            {"NodeList", job.nodeList},
            {"tres-alloc",
             QString("cpu=%1,mem=%2M,gres/gpu=%3").arg(gpus * cpusPerGpu).arg(gpus * mibPerGpu).arg(gpus)},
            {"BatchFlag", "1"},
            {"BatchHost", job.nodes().value(0)},
            {"Dependency", job.reason == u"Dependency" ? QString("afterok:4182") : QString("(null)")},
            {"WorkDir", home},
            {"Command", home + u'/' + job.name + ".sbatch"},
            {"STDOUT", "logs/%x-%j.out"},
            {"STDERR", "logs/%x-%j.err"}};
}

Simulation::Record Simulation::record(const Node &node) const
{
    int used = 0;
    for (const Job &job : m_jobs)
        used += job.nodes().contains(node.name) ? job.gpusPerNode : 0;
    QString state = used == 0            ? QString("idle")
                    : used < gpusPerNode ? QString("mixed")
                                         : QString("allocated");
    if (!node.reason.isEmpty())
        state = node.isDown ? QString("down") : used > 0 ? QString("draining") : QString("drained");

    const QString gres = "gpu:" + node.partition + u':';
    return {
        {"NodeList", node.name},
        {"Partition", node.partition},
        {"StateLong", state},
        {"CPUsState", QString("%1/%2/0/%3")
                          .arg(used * cpusPerGpu)
                          .arg((gpusPerNode - used) * cpusPerGpu)
                          .arg(gpusPerNode * cpusPerGpu)},
        {"Memory", number(gpusPerNode * mibPerGpu)},
        {"AllocMem", number(used * mibPerGpu)},
        {"Gres", gres + number(gpusPerNode)},
        {"GresUsed", gres + number(used)},
        {"Features", node.partition + ",ib"},
        {"User", "root"},
        {"TimeStamp", node.reason.isEmpty() ? QString("Unknown") : number(node.reasonAt.toSecsSinceEpoch())},
        {"Reason", node.reason.isEmpty() ? QString("none") : node.reason}};
}

Reply Simulation::listJobs(const QStringList &arguments) const
{
    const QString id = optionValue(arguments, "--jobs=");
    Reply reply;
    for (const Job &job : m_jobs) {
        const bool isAsked = id.isEmpty() || job.id() == id || job.id().startsWith(id + u'_');
        if (isAsked && (job.user == user() || !arguments.contains("--me")))
            reply.output += formatted(record(job), arguments);
    }
    return reply;
}

Reply Simulation::listNodes(const QStringList &arguments) const
{
    Reply reply;
    for (const Node &node : m_nodes)
        reply.output += formatted(record(node), arguments);
    return reply;
}

Reply Simulation::showJob(const QString &id) const
{
    const Job *job = findJob(id);
    if (!job)
        return {.status = 1, .errors = "slurm_load_jobs error: Invalid job id specified\n"};
    return {.output = QString("     Nodes=%1 CPU_IDs=0 Mem=0 GRES=gpu:%2(IDX:0-%3)\n")
                          .arg(job->nodeList, number(job->gpusPerNode), number(job->gpusPerNode - 1))
                          .toUtf8()};
}

Reply Simulation::updateNodes(const QStringList &arguments)
{
    const QStringList names =
        slurm::expandHostlist(optionValue(arguments, "NodeName=")).value_or(QStringList());
    for (Node &node : m_nodes) {
        if (names.contains(node.name))
            node = {node.name, node.partition, optionValue(arguments, "Reason="),
                    QDateTime::currentDateTimeUtc()};
    }
    return {};
}

} // namespace gresdeck::demo
