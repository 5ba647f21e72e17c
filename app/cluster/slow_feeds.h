#pragma once

#include "cluster/cluster.h"
#include "slurm/partition.h"
#include "slurm/reservation.h"

namespace gresdeck {

/// The lists that seldom change. They have no timer: they are read on connecting, when the user refreshes,
/// and when a view that shows them finds them old. The partitions also follow what the list of nodes says of
/// them.
class SlowFeeds : public QObject
{
    Q_OBJECT

public:
    explicit SlowFeeds(Cluster &cluster, std::chrono::milliseconds maxAge = std::chrono::minutes(10));

    FeedOf<slurm::Partition> &partitions() { return m_partitions; }
    FeedOf<slurm::Reservation> &reservations() { return m_reservations; }

    /// Does nothing at the manual poll rate.
    void refreshIfOld();

private:
    void followConnection();
    void followNodes();
    void refresh();

    Cluster &m_cluster;
    std::chrono::milliseconds m_maxAge;
    std::optional<Clock::TimePoint> m_askedAt;
    std::optional<QHash<QString, bool>> m_isOpen; // By partition, in the last list of nodes.
    FeedOf<slurm::Partition> m_partitions;
    FeedOf<slurm::Reservation> m_reservations;
};

} // namespace gresdeck
