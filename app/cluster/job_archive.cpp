#include "cluster/job_archive.h"

#include "cluster/cluster.h"
#include "cluster/store_thread.h"

namespace gresdeck {

using slurm::Job;
using Store = StoreThread::Store;
using Submitted = store::Records::Submitted;

void JobArchive::saveSubmission(const QString &id, const slurm::Submission &submission,
                                const Handler<std::vector<Job>> &then)
{
    const Submitted submitted{submission, m_cluster.now(), {}};
    m_cluster.store().write([id, submitted](Store &store) { return store.records.save(id, submitted); });
    m_cluster.findJobs(id, this, [this, estimate = submitted.at, then](const Result<std::vector<Job>> &rows) {
        const auto confirm = [estimate, rows](Store &store) {
            if (rows)
                store.tolerate(
                    store.records.confirm(estimate, std::ranges::min(*rows, {}, &Job::submittedAt)));
            return rows;
        };
        m_cluster.store().run(confirm, this, then);
    });
}

void JobArchive::findSubmission(const Job &job, QObject *context,
                                const Handler<std::optional<slurm::Submission>> &handler)
{
    const auto judge = [this, job, context, handler](const std::optional<Submitted> &found) {
        if (found && found->isOf(job))
            return handler(found->submission);
        if (!found || job.restarts == 0 || found->jobName != job.name)
            return handler(std::nullopt);
        ask(m_cluster.transport(), slurm::findRuns({job.number}), context,
            [job, found, handler](const Result<QList<slurm::Run>> &runs) {
                const bool isSame =
                    slurm::isRequeuedSince(job, found->at, runs.value_or(QList<slurm::Run>()));
                handler(isSame ? std::optional(found->submission) : std::nullopt);
            });
    };
    m_cluster.store().run([job](Store &store) { return store.tolerate(store.records.submissionUpTo(job)); },
                          context, judge);
}

void JobArchive::saveSamples(const Job &job, const gpu::GpuHistory &batch)
{
    m_cluster.store().write([job, batch](Store &store) { return store.samples.add(job, batch); });
}

void JobArchive::findSamples(const Job &job, QObject *context, const Handler<gpu::GpuHistory> &handler)
{
    m_cluster.store().run([job](Store &store) { return store.samples.of(job); }, context, handler);
}

} // namespace gresdeck
