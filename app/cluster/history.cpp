#include "cluster/history.h"

#include "cluster/cluster.h"

namespace gresdeck {

History::History(Cluster &cluster) : m_cluster(cluster), m_accounting(cluster.transport(), {})
{
    connect(&cluster.jobs(), &Feed::changed, this, [this] {
        m_jobs = m_cluster.jobs().snapshot();
        m_arrays = std::make_shared<Snapshot<slurm::Job>>();
        emit changed();
    });
}

History::~History() = default;

const slurm::Job *History::find(const QString &id) const
{
    return m_cluster.jobs().find(id);
}

std::vector<slurm::Job> History::rows(const QStringList &ids) const
{
    return m_cluster.jobs().rows(ids);
}

void History::remember(const QString &, const slurm::Submission &, const std::function<void()> &then)
{
    if (then)
        later(this, then);
}

void History::findSubmission(const slurm::Job &, QObject *context,
                             const Handler<std::optional<slurm::Submission>> &handler)
{
    later(context, [handler] { handler(std::nullopt); });
}

} // namespace gresdeck
