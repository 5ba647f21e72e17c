#pragma once

#include "cluster/feed.h"
#include "slurm/job.h"

namespace gresdeck {

class Cluster;

/// Reads the user's finished jobs from accounting: at first those of the whole span, and then what is new.
class AccountingFeed : public Feed
{
public:
    explicit AccountingFeed(Cluster &cluster) : m_cluster(cluster) {}

    /// What the last read has brought. Null until the first answer.
    const SnapshotPtr<slurm::Job> &snapshot() const { return m_snapshot; }
    QDateTime takenAt() const override { return m_snapshot ? m_snapshot->takenAt : QDateTime(); }
    int unreadable() const override { return m_snapshot ? m_snapshot->unreadable : 0; }

    std::chrono::days span() const { return m_span; }
    void setSpan(std::chrono::days span);

    /// Reads the whole span anew.
    void forget();

private:
    struct Read;

    void fetch(Prompting prompting, QObject *context, Handler<> done) override;
    void readSlice(const std::shared_ptr<Read> &read);

    Cluster &m_cluster;
    std::chrono::days m_span{7};
    std::chrono::seconds m_widestRange = std::chrono::seconds::max(); // That the site allows in one query.
    QDateTime m_readUntil; // The whole span has been read, up to this time.
    SnapshotPtr<slurm::Job> m_snapshot;
};

} // namespace gresdeck
