#include "gpu/live/node_gpus.h"

#include "gpu/live/source_choice.h"

using namespace std::chrono_literals;

namespace gresdeck {

NodeGpus::NodeGpus(Cluster &cluster) : m_cluster(cluster)
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(500ms);
    m_settle.callOnTimeout(this, [this] { start(Prompting::Never); });
    // A login that was refused is not tried again unasked.
    connect(&cluster, &Cluster::stateChanged, this, [this] {
        if (m_cluster.state() == Cluster::State::Ready && m_source && m_source->error()
            && m_source->error()->isPassing())
            m_settle.start();
    });
}

void NodeGpus::follow(QStringList nodes)
{
    nodes.sort();
    if (nodes == std::exchange(m_nodes, nodes))
        return;
    if (nodes.isEmpty())
        start(Prompting::Never);
    else if (m_source && nodes == m_sampled)
        m_settle.stop();
    else
        m_settle.start();
}

void NodeGpus::start(Prompting prompting)
{
    m_settle.stop();
    m_sampled = m_nodes;
    // No nodes would mean the whole fleet.
    if (m_nodes.isEmpty())
        return replace({}, {});
    auto source = makeGpuSource(m_cluster, {.nodes = m_nodes});
    if (!source)
        return replace({}, source.error());
    connect(source->get(), &GpuSource::changed, this, &NodeGpus::changed);
    replace(std::move(*source), {});
    // Only the newest figures are wanted.
    m_source->setRange(m_cluster.now().addSecs(-300), {});
    m_source->start(prompting);
}

void NodeGpus::replace(std::unique_ptr<GpuSource> source, std::optional<Error> refusal)
{
    m_source.swap(source);
    m_refusal = std::move(refusal);
    emit replaced();
    emit changed();
}

std::vector<gpu::GpuSample> NodeGpus::latest() const
{
    // One that has stopped keeps its last figures, which would pass for current ones.
    return m_source && m_source->isLive() ? m_source->latest().rows : std::vector<gpu::GpuSample>();
}

std::optional<Error> NodeGpus::trouble() const
{
    if (!m_source)
        return m_refusal;
    return m_source->error() ? m_source->error() : m_source->nodeProblems();
}

} // namespace gresdeck
