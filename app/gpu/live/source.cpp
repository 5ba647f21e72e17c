#include "gpu/live/source.h"

#include "base/async.h"
#include "cluster/cluster.h"

using namespace std::chrono_literals;

namespace gresdeck {

using slurm::Job;

GpuSource::GpuSource(Cluster &cluster) : m_cluster(cluster)
{
    m_announcer.setSingleShot(true);
    m_announcer.callOnTimeout(this, &GpuSource::changed);
}

QDateTime GpuSource::now() const
{
    return m_cluster.now();
}

bool GpuSource::begin()
{
    m_error.reset();
    announce();
    return !std::exchange(m_isStarted, true);
}

void GpuSource::stop(const Error &why)
{
    m_error = why;
    m_isStarted = false;
    m_announcer.stop();
    later(this, [this] { emit changed(); });
}

Snapshot<gpu::GpuSample> GpuSource::latest() const
{
    const QDateTime oldest = now().addSecs(-4 * gpu::samplePeriod.count());
    return m_history.latest(isLive() ? oldest : QDateTime());
}

void GpuSource::setHistory(gpu::GpuHistory history)
{
    m_history = std::move(history);
    announce();
}

void GpuSource::record(const QList<gpu::GpuSample> &samples)
{
    announce();
    if (samples.isEmpty())
        return;
    for (const gpu::GpuSample &sample : samples)
        m_history.add(sample);
    emit sampled(samples);
}

std::optional<Error> GpuSource::errorOf(const QStringList &lines)
{
    if (lines.isEmpty())
        return {};
    return Error{.message = lines.mid(0, 3).join(u'\n'), .detail = lines.mid(3).join(u'\n')};
}

// The nodes answer one by one; listeners hear of them together, and less often the more there is to draw.
void GpuSource::announce()
{
    if (!m_announcer.isActive())
        m_announcer.start(std::clamp<std::chrono::milliseconds>(1ms * m_history.tracks().size() / 4, 250ms,
                                                                gpu::samplePeriod));
}

JobFollower::JobFollower(Cluster &cluster) : m_cluster(cluster)
{
    connect(&cluster.jobs(), &Feed::answered, this, &JobFollower::check);
    connect(&cluster, &Cluster::refreshed, this, [this] { m_nextQuery = {}; });
}

void JobFollower::follow(const Job &job)
{
    m_job = job.isRunning() ? std::optional(job) : std::nullopt;
    m_seenAt = m_cluster.now();
    m_nextQuery.setRemainingTime(1min);
    m_query = std::make_unique<QObject>();
}

void JobFollower::check()
{
    if (!m_job)
        return;
    const Job *listed = m_cluster.jobs().find(m_job->id);
    if (listed || m_cluster.jobScope() == slurm::JobScope::Everyone)
        return compareWith(listed);
    if (!m_nextQuery.hasExpired())
        return;
    m_nextQuery.setRemainingTime(1min);
    m_cluster.findJobs(m_job->id, m_query.get(), [this](const Result<std::vector<Job>> &rows) {
        if (!m_job || (!rows && rows.error() != slurm::unknownJob(m_job->id)))
            return;
        const auto job = rows.and_then([this](const auto &all) { return slurm::pickJob(all, m_job->id); });
        compareWith(job ? &*job : nullptr);
    });
}

void JobFollower::compareWith(const Job *current)
{
    if (current && current->isRunning() && current->nodeList == m_job->nodeList) {
        m_seenAt = m_cluster.now();
        return;
    }
    Job past = *std::exchange(m_job, std::nullopt);
    const bool isEndKnown =
        current && current->hasEnded() && current->endedAt.isValid() && current->startsAt == past.startsAt;
    past.state = isEndKnown ? current->state : slurm::endedUnseen;
    past.endedAt = isEndKnown ? current->endedAt : m_seenAt;
    emit left(past);
}

} // namespace gresdeck
