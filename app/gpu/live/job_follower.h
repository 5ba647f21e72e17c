#pragma once

#include "cluster/cluster.h"

#include <QDeadlineTimer>

namespace gresdeck {

/// Notices when anybody's running job leaves its nodes, so that the next job's figures do not pass for its
/// own. It goes by the list of jobs, and asks about one that the list leaves out once a minute at most.
class JobFollower : public QObject
{
    Q_OBJECT

public:
    explicit JobFollower(Cluster &cluster);

    void follow(const slurm::Job &job);

signals:
    /// Once. Where its end is not known, the job counts as ended when it was last seen to run.
    void left(const gresdeck::slurm::Job &job);

private:
    void check();
    void compareWith(const slurm::Job *current);

    Cluster &m_cluster;
    std::optional<slurm::Job> m_job;
    QDateTime m_seenAt;
    QDeadlineTimer m_nextQuery;
    std::unique_ptr<QObject> m_query;
};

} // namespace gresdeck
