#include "cluster/slow_feeds.h"

namespace gresdeck {

SlowFeeds::SlowFeeds(Cluster &cluster, std::chrono::milliseconds maxAge)
    : m_cluster(cluster), m_maxAge(maxAge),
      m_partitions(cluster.transport(), slurm::listPartitions, cluster.clock()),
      m_reservations(cluster.transport(), slurm::listReservations, cluster.clock())
{
    connect(&cluster, &Cluster::stateChanged, this, &SlowFeeds::followConnection);
    connect(&cluster, &Cluster::refreshed, this, &SlowFeeds::refresh);
    connect(&cluster.nodes(), &Feed::changed, this, &SlowFeeds::followNodes);
    followConnection();
    followNodes();
}

void SlowFeeds::refreshIfOld()
{
    if (m_cluster.settings().pollRate != PollRate::Manual && !m_cluster.clock().isWithin(m_maxAge, m_askedAt))
        refresh();
}

void SlowFeeds::followConnection()
{
    if (const auto &why = m_cluster.error()) {
        m_partitions.suspend(*why);
        m_reservations.suspend(*why);
    }
    refresh();
}

void SlowFeeds::followNodes()
{
    const auto &nodes = m_cluster.nodes().snapshot();
    if (!nodes || m_cluster.state() != Cluster::State::Ready)
        return;
    QHash<QString, bool> isOpen;
    for (const slurm::Node &node : nodes->rows) {
        for (const QString &name : node.partitions)
            isOpen[name] = !node.closedPartitions.contains(name);
    }
    if (const auto before = std::exchange(m_isOpen, isOpen); before && before != isOpen)
        m_partitions.refresh();
}

void SlowFeeds::refresh()
{
    if (m_cluster.state() != Cluster::State::Ready)
        return;
    m_askedAt = m_cluster.clock().now();
    m_partitions.refresh();
    m_reservations.refresh();
}

} // namespace gresdeck
