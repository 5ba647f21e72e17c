#include "cluster/slow_feeds.h"

namespace gresdeck {

SlowFeeds::SlowFeeds(Cluster &cluster, std::chrono::milliseconds shelfLife)
    : m_cluster(cluster), m_shelfLife(shelfLife), m_partitions(cluster.transport(), slurm::listPartitions),
      m_reservations(cluster.transport(), slurm::listReservations)
{
    connect(&cluster, &Cluster::stateChanged, this, &SlowFeeds::followConnection);
    connect(&cluster, &Cluster::refreshed, this, &SlowFeeds::refresh);
    followConnection();
}

void SlowFeeds::refreshIfOld()
{
    if (m_cluster.policy().pace != Pace::Manual && m_sinceAsked.hasExpired(m_shelfLife.count()))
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

void SlowFeeds::refresh()
{
    if (m_cluster.state() != Cluster::State::Ready)
        return;
    m_sinceAsked.start();
    m_partitions.refresh();
    m_reservations.refresh();
}

} // namespace gresdeck
