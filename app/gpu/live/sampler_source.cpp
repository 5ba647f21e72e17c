#include "gpu/live/sampler_source.h"

#include "access/exec_target.h"
#include "base/text.h"
#include "base/tr.h"
#include "slurm/hostlist.h"

namespace gresdeck {
namespace {

// Longer than the sampler's own limit on nvidia-smi, and than srun's wait for the step.
constexpr int silenceLimitSeconds = 25;

// A login may wait for a person.
constexpr int loginLimitSeconds = 60;

QString describeLosses(const QList<gpu::GpuSample> &gpus)
{
    QStringList lost;
    for (const gpu::GpuSample &gpu : gpus) {
        if (gpu.isLost)
            lost << QString::number(gpu.index);
    }
    return lost.isEmpty() ? QString() : Tr::tr("The driver cannot reach GPU %1.").arg(lost.join(", "));
}

} // namespace

SamplerSource::SamplerSource(Cluster &cluster) : GpuSource(cluster)
{
    m_ticker.setInterval(gpu::samplePeriod);
    m_ticker.callOnTimeout(this, &SamplerSource::tick);
    connect(&cluster, &Cluster::reachable, this, [this] {
        if (error() && error()->kind == ErrorKind::Unreachable && m_resumptions++ < restartLimit)
            start(Prompting::Never);
    });
    connect(&cluster.transport(), &Transport::opened, this, [this] { m_resumptions = 0; });
}

const Channel *SamplerSource::addSampler(const Command &command, const QStringList &nodes,
                                         const Ending &ended)
{
    const auto expect = [this, nodes](const QDateTime &dueAt) {
        for (const QString &node : nodes)
            m_nodes[node].dueAt = dueAt;
    };
    expect(now().addSecs(command.node.name.isEmpty() ? silenceLimitSeconds : loginLimitSeconds));

    const auto sampler =
        m_samplers.insert(m_samplers.end(), {.channel = cluster().transport().start(command)});
    Channel *channel = sampler->channel.get();
    connect(channel, &Channel::output, this, [this, sampler](const QByteArray &bytes) {
        for (gpu::NodeReport &report : sampler->reader.feed(bytes, now()))
            take(std::move(report));
    });
    connect(channel, &Channel::errorOutput, this,
            [sampler](const QByteArray &bytes) { keepTail(sampler->errors, bytes); });
    connect(channel, &Channel::finished, this, [this, sampler, expect, ended](const Result<int> &status) {
        const Sampler last = std::move(*sampler);
        m_samplers.erase(sampler);
        expect({});
        announce();
        ended(status, last.errors);
    });
    channel->write("\n");
    if (!m_ticker.isActive())
        m_ticker.start();
    return channel;
}

void SamplerSource::take(gpu::NodeReport report)
{
    const auto node = m_nodes.find(report.node);
    if (node == m_nodes.end() || !isLive())
        return;
    select(node->share, report);

    const QString losses = describeLosses(report.gpus);
    node->dueAt = now().addSecs(silenceLimitSeconds);
    node->isHeard = true;
    node->problem = losses.isEmpty() ? report.problem : losses;
    if (!report.gpus.isEmpty())
        m_sampledAt.insert(report.node, now());
    m_resumptions = 0;
    record(report.gpus);
}

void SamplerSource::tick()
{
    for (const Sampler &sampler : m_samplers)
        sampler.channel->write("\n");

    for (NodeState &node : m_nodes) {
        if (node.dueAt.isValid() && node.dueAt < now())
            node.problem = Tr::tr("The node sends no samples.");
    }
    announce();
}

bool SamplerSource::hasHeardFromAll() const
{
    const auto isSettled = [](const NodeState &node) { return node.isHeard || !node.problem.isEmpty(); };
    return !m_nodes.isEmpty() && std::ranges::all_of(m_nodes, isSettled);
}

void SamplerSource::stop(const Error &why)
{
    m_session = std::make_unique<QObject>();
    m_ticker.stop();
    m_samplers.clear();
    GpuSource::stop(why);
}

QMap<QString, QString> SamplerSource::problemsByNode() const
{
    QMap<QString, QString> problems;
    for (const NodeState &node : m_nodes) {
        if (!node.problem.isEmpty())
            problems.insert(node.share.node, node.problem);
    }
    return problems;
}

std::optional<Error> SamplerSource::nodeProblems() const
{
    QMap<QString, QStringList> nodesByProblem;
    const QMap<QString, QString> problems = problemsByNode();
    for (const auto &[node, problem] : problems.asKeyValueRange())
        nodesByProblem[problem] << node;
    QStringList lines;
    for (auto it = nodesByProblem.cbegin(); it != nodesByProblem.cend(); ++it) {
        QDateTime newest;
        for (const QString &node : it.value())
            newest = std::max(newest, m_sampledAt.value(node));
        QString line = Tr::tr("%1: %2").arg(slurm::compressHostlist(it.value()), it.key());
        const std::chrono::seconds age(newest.secsTo(now()));
        if (age > 2 * gpu::samplePeriod)
            line += u' ' + Tr::tr("The last sample is %1 old.").arg(durationText(age));
        lines << line;
    }
    return errorOf(lines);
}

QString JobStepSource::name() const
{
    return Tr::tr("Sampler step");
}

void JobStepSource::start(Prompting prompting)
{
    if (!begin())
        return;
    nodeStates().clear();
    // A job that was requeued may be on other nodes now.
    if (const slurm::Job *current = cluster().jobs().find(m_job.id))
        m_job = *current;
    locate(cluster(), m_job, prompting, session(),
           orStop(std::bind_front(&JobStepSource::launch, this, prompting)));
}

void JobStepSource::launch(Prompting prompting, const slurm::Allocation &allocation)
{
    QList<QList<slurm::Share>> sets = allocation.equalShares();
    sets.removeIf([](const QList<slurm::Share> &shares) { return shares.constFirst().gpus == 0; });
    if (sets.isEmpty())
        return stop({.message = Tr::tr("Job %1 has no GPUs.").arg(m_job.id)});

    for (const QList<slurm::Share> &shares : std::as_const(sets)) {
        QStringList nodes;
        for (const slurm::Share &share : shares) {
            nodes << share.node;
            nodeStates().insert(share.node, {.share = share});
        }
        Command command = slurm::stepCommand(allocation, shares, "gresdeck-monitor", {"--label", "--chdir=/"},
                                             gpu::samplerTask());
        command.prompting = prompting;
        addSampler(command, nodes, std::bind_front(&JobStepSource::endStep, this, command));
    }
}

void JobStepSource::endStep(const Command &command, const Result<int> &status, const QByteArray &errors)
{
    if (!status)
        return stop(status.error());
    if (slurm::hasStepFailed(*status, QString::fromUtf8(errors)))
        return stop(slurm::explainFailure(command, *status, errors));
    // The sampler leaves by itself when it hears nothing from us, as when this computer sleeps. Each restart
    // uses up one of the job's steps.
    stop({.message = Tr::tr("The sampler has ended."), .command = command.text()});
    if (m_restarts++ < restartLimit)
        start(Prompting::Never);
}

void JobStepSource::select(const slurm::Share &share, gpu::NodeReport &report)
{
    // Where nothing confines a job to its devices, nvidia-smi lists other people's too. The job then uses
    // those that CUDA_VISIBLE_DEVICES names, which are Slurm's indices, counted as nvidia-smi counts.
    if (std::ranges::any_of(report.gpus, [&share](const auto &gpu) { return gpu.index >= share.gpus; }))
        m_unconfined << share.node;
    if (m_unconfined.contains(share.node))
        report.gpus.removeIf([&share](const auto &gpu) { return !share.gpuIndices.contains(gpu.index); });

    if (!cluster().site().version.overlapSharesEverything()
        && report.problem.contains(u"No devices were found")) {
        report.problem = Tr::tr("Before Slurm 22.05, an added step sees no GPUs on a node that confines "
                                "devices. Watch the node instead.");
    }
    if (report.problem.isEmpty() && report.gpus.size() < share.gpus && !report.hasMig()) {
        report.problem = Tr::tr("%1 shows %2 of the job's %n GPU(s).", nullptr, share.gpus)
                             .arg(report.tool)
                             .arg(report.gpus.size());
    }
}

} // namespace gresdeck
