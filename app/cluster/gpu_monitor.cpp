#include "cluster/gpu_monitor.h"

#include "base/tr.h"
#include "cluster/access.h"
#include "slurm/hostlist.h"

using namespace std::chrono_literals;

namespace gresdeck {
namespace {

// Each restart uses up one of the job's steps.
constexpr int restartLimit = 3;

// Longer than the sampler's own limit on nvidia-smi, and than srun's wait for the step.
constexpr int silenceLimitSeconds = 25;

} // namespace

GpuMonitor::GpuMonitor(Cluster &cluster, slurm::Job job) : m_cluster(cluster), m_job(std::move(job))
{
    m_ticker.setInterval(telemetry::samplePeriod);
    m_ticker.callOnTimeout(this, &GpuMonitor::tick);
    connect(&cluster, &Cluster::reachable, this, [this] {
        if (error() && error()->kind == ErrorKind::Unreachable && m_resumptions++ < restartLimit)
            start(Asking::Never);
    });
    connect(&cluster.transport(), &Transport::opened, this, [this] { m_resumptions = 0; });
}

QString GpuMonitor::name() const
{
    return Tr::tr("Sampler step");
}

void GpuMonitor::start(Asking asking)
{
    if (!begin())
        return;
    // A job that was requeued may be on other nodes now.
    if (const slurm::Job *current = m_cluster.jobs().find(m_job.id))
        m_job = *current;
    m_request = std::make_unique<QObject>();
    locate(m_cluster, m_job, asking, m_request.get(),
           [this, asking](const Result<slurm::Allocation> &allocation) {
               if (allocation)
                   launch(*allocation, asking);
               else
                   stop(allocation.error());
           });
}

void GpuMonitor::launch(const slurm::Allocation &allocation, Asking asking)
{
    m_nodes.clear();
    QMap<int, QList<slurm::Share>> sharesByCount = allocation.byGpuCount();
    sharesByCount.remove(0);
    for (const slurm::Share &share : allocation.shares) {
        if (share.gpus > 0)
            m_nodes.insert(share.node, {.share = share});
    }
    if (m_nodes.isEmpty())
        return stop({.message = Tr::tr("Job %1 has no GPUs.").arg(m_job.id)});

    for (const QList<slurm::Share> &shares : std::as_const(sharesByCount)) {
        Command command = slurm::stepCommand(allocation, shares, "gresdeck-monitor", {"--label", "--chdir=/"},
                                             telemetry::samplerTask());
        command.asking = asking;
        addSampler(command);
    }
    m_launchedAt = QDateTime::currentDateTimeUtc();
    m_ticker.start();
    tick();
}

void GpuMonitor::addSampler(const Command &command)
{
    Sampler *sampler = m_samplers.emplace_back(std::make_unique<Sampler>()).get();
    sampler->channel = m_cluster.transport().start(command);
    const Channel *channel = sampler->channel.get();
    connect(channel, &Channel::output, this, [this, sampler](const QByteArray &bytes) {
        for (telemetry::NodeReport &report : sampler->reader.feed(bytes, QDateTime::currentDateTimeUtc()))
            take(std::move(report));
    });
    connect(channel, &Channel::errorOutput, this,
            [sampler](const QByteArray &bytes) { keepTail(sampler->errors, bytes); });
    connect(channel, &Channel::finished, this, [this, sampler, command](const Result<int> &status) {
        if (!status)
            return stop(status.error());
        if (*status != 0)
            return stop(slurm::explainFailure(command, *status, sampler->errors));
        // The sampler leaves by itself when it hears nothing from us, as when this computer sleeps.
        stop({.message = Tr::tr("The sampler has ended."), .command = command.text()});
        if (m_restarts++ < restartLimit)
            start(Asking::Never);
    });
}

void GpuMonitor::take(telemetry::NodeReport report)
{
    const auto node = m_nodes.find(report.node);
    if (node == m_nodes.end())
        return;

    // Where nothing confines a job to its devices, nvidia-smi lists other people's too. The job then uses
    // those that CUDA_VISIBLE_DEVICES names, which are Slurm's indices, counted as nvidia-smi counts.
    const slurm::Share &share = node->share;
    if (report.gpus.size() > share.gpus)
        report.gpus.removeIf([&share](const auto &gpu) { return !share.gpuIndices.contains(gpu.index); });
    if (report.problem.isEmpty() && report.gpus.size() < share.gpus) {
        report.problem = Tr::tr("nvidia-smi shows %1 of the job's %n GPU(s).", nullptr, share.gpus)
                             .arg(report.gpus.size());
    }

    node->heardAt = QDateTime::currentDateTimeUtc();
    node->problem = report.problem;
    m_resumptions = 0;
    record(report.gpus);
}

void GpuMonitor::tick()
{
    for (const auto &sampler : m_samplers)
        sampler->channel->write("\n");

    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (Watched &node : m_nodes) {
        if (std::max(node.heardAt, m_launchedAt).secsTo(now) > silenceLimitSeconds)
            node.problem = Tr::tr("The node sends no samples.");
    }
    announce();
}

bool GpuMonitor::hasHeardFromAll() const
{
    return !m_nodes.isEmpty() && std::ranges::all_of(m_nodes, [](const Watched &node) {
        return node.heardAt.isValid() || !node.problem.isEmpty();
    });
}

void GpuMonitor::stop(const Error &why)
{
    m_request.reset();
    m_ticker.stop();
    m_samplers.clear();
    GpuSource::stop(why);
}

std::optional<Error> GpuMonitor::nodeProblems() const
{
    QMap<QString, QStringList> nodesByProblem;
    for (const Watched &node : m_nodes) {
        if (!node.problem.isEmpty())
            nodesByProblem[node.problem] << node.share.node;
    }
    QStringList lines;
    for (auto it = nodesByProblem.cbegin(); it != nodesByProblem.cend(); ++it)
        lines << Tr::tr("%1: %2").arg(slurm::compressHostlist(it.value()), it.key());
    if (lines.isEmpty())
        return {};
    return Error{.message = lines.mid(0, 3).join(u'\n'), .detail = lines.mid(3).join(u'\n')};
}

} // namespace gresdeck
