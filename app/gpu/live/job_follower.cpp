#include "gpu/live/job_follower.h"

using namespace std::chrono_literals;

namespace gresdeck {

using slurm::Job;

JobFollower::JobFollower(Cluster &cluster) : m_cluster(cluster)
{
    connect(&cluster.jobs(), &Feed::answered, this, &JobFollower::look);
    connect(&cluster, &Cluster::refreshed, this, [this] { m_nextQuestion = {}; });
}

void JobFollower::follow(const Job &job)
{
    m_job = job.isRunning() ? std::optional(job) : std::nullopt;
    m_seenAt = m_cluster.now();
    m_nextQuestion.setRemainingTime(1min);
    m_question = std::make_unique<QObject>();
}

void JobFollower::look()
{
    if (!m_job)
        return;
    const Job *listed = m_cluster.jobs().find(m_job->id);
    if (listed || m_cluster.jobScope() == slurm::JobScope::Everyone)
        return judge(listed);
    if (!m_nextQuestion.hasExpired())
        return;
    m_nextQuestion.setRemainingTime(1min);
    m_cluster.findJobs(m_job->id, m_question.get(), [this](const Result<std::vector<Job>> &rows) {
        if (!m_job || (!rows && rows.error() != slurm::unknownJob(m_job->id)))
            return;
        const auto job = rows.and_then([this](const auto &all) { return slurm::pickJob(all, m_job->id); });
        judge(job ? &*job : nullptr);
    });
}

void JobFollower::judge(const Job *current)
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
