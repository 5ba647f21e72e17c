#include "cluster/gpu_choice.h"

#include "base/tr.h"
#include "cluster/gpu_monitor.h"
#include "cluster/gpu_recorder.h"

namespace gresdeck {
namespace {

using slurm::Job;
using telemetry::GpuHistory;
using telemetry::GpuUsage;

Result<> checkHeldGpus(const Job &job)
{
    if (job.gpus == 0)
        return failure(ErrorKind::Refused, Tr::tr("Job %1 has no GPUs.").arg(job.id));
    if (job.isPending())
        return failure(ErrorKind::Refused, Tr::tr("Job %1 has not started yet.").arg(job.id));
    if (job.nodeList.isEmpty() || !job.startsAt.isValid())
        return failure(ErrorKind::Refused, Tr::tr("Job %1 never ran.").arg(job.id));
    return {};
}

GpuUsage usageOf(const Cluster &cluster, const Job &job, const GpuHistory &history)
{
    const QDateTime end =
        job.hasEnded() && job.endedAt.isValid() ? job.endedAt : QDateTime::currentDateTimeUtc();
    return telemetry::usageOf(history, job.gpus.value_or(history.tracks().size()), job.startsAt, end,
                              cluster.policy().gpuHourPrice);
}

/// A finished job.
class PastSource : public GpuSource
{
public:
    PastSource(Cluster &cluster, Job job) : m_cluster(cluster), m_job(std::move(job)) {}

    QString name() const override { return Tr::tr("Stored samples"); }
    bool isLive() const override { return false; }

    void start(Asking) override
    {
        if (!begin())
            return;
        m_cluster.history().findSamples(m_job, this, [this](const Result<GpuHistory> &stored) {
            if (!stored)
                return stop(stored.error());
            if (stored->isEmpty())
                return stop({.message = Tr::tr("Job %1 has ended, and was never sampled.").arg(m_job.id)});
            setHistory(*stored, stored->start());
        });
    }

private:
    Cluster &m_cluster;
    Job m_job;
};

} // namespace

Result<std::unique_ptr<GpuSource>> makeGpuSource(Cluster &cluster, const GpuSubject &subject)
{
    if (!subject.job)
        return failure(ErrorKind::Refused, Tr::tr("Choose a job."));
    const Job &job = *subject.job;
    if (job.hasEnded())
        return checkHeldGpus(job).map([&] { return std::make_unique<PastSource>(cluster, job); });
    auto sampler = std::make_unique<GpuMonitor>(cluster, job);
    new GpuRecorder(cluster.history(), job, *sampler);
    return sampler;
}

void findGpuUsage(Cluster &cluster, const Job &job, QObject *context, const Handler<GpuUsage> &handler)
{
    if (const Result<> held = checkHeldGpus(job); !held)
        return later(context, [handler, held] { handler(failure(held.error())); });
    cluster.history().findSamples(job, context, [&cluster, job, handler](const Result<GpuHistory> &stored) {
        handler(stored.map([&](const GpuHistory &history) { return usageOf(cluster, job, history); }));
    });
}

} // namespace gresdeck
