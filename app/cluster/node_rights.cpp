#include "cluster/node_rights.h"

namespace gresdeck {

NodeRights::NodeRights(Cluster &cluster) : QObject(&cluster), m_cluster(cluster)
{
    connect(&cluster, &Cluster::refreshed, this, [this] {
        if (!m_obstacle.isEmpty())
            read();
    });
}

NodeRights &NodeRights::of(Cluster &cluster)
{
    auto *rights = cluster.findChild<NodeRights *>({}, Qt::FindDirectChildrenOnly);
    return rights ? *rights : *new NodeRights(cluster);
}

void NodeRights::learn()
{
    if (m_cluster.state() == Cluster::State::Ready && m_cluster.checkWritable()
        && !std::exchange(m_hasAsked, true))
        read();
}

void NodeRights::read()
{
    ask(m_cluster.transport(), slurm::findNodeObstacle(m_cluster.site().user), this,
        [this](const Result<QString> &obstacle) {
            m_obstacle = obstacle.value_or(QString());
            emit changed();
        });
}

Result<> NodeRights::check() const
{
    return m_obstacle.isEmpty() ? m_cluster.checkWritable() : failure(ErrorKind::Refused, m_obstacle);
}

} // namespace gresdeck
