#include "gpu/live/recorder.h"

using namespace std::chrono_literals;

namespace gresdeck {

using gpu::GpuHistory;

GpuRecorder::GpuRecorder(Cluster &cluster, slurm::Job job, GpuSource &source)
    : QObject(&source), m_archive(&cluster.archive()), m_job(std::move(job))
{
    m_due.setInterval(gpu::samplePeriod); // The first batch goes soon, so that the job has a summary.
    m_due.callOnTimeout(this, &GpuRecorder::flush);
    connect(&source, &GpuSource::sampled, this, [this, &cluster](const QList<gpu::GpuSample> &samples) {
        for (const gpu::GpuSample &sample : samples)
            m_batch.add(sample);
        if (m_due.isActive())
            return;
        m_due.start();
        // The job may have started, or started again, since we came.
        if (const slurm::Job *current = cluster.jobList().find(m_job.id); current && current->isRunning())
            m_job = *current;
    });
    m_archive->findSamples(m_job, this, [&source](Result<GpuHistory> stored) {
        if (!stored || stored->isEmpty())
            return;
        stored->append(source.history());
        source.setHistory(*stored);
    });
}

void GpuRecorder::flush()
{
    if (!m_due.isActive() || !m_archive)
        return;
    m_due.stop();
    m_due.setInterval(30s);
    m_archive->saveSamples(m_job, m_batch);
    // The next batch overlaps this one, so that no gap opens between them.
    m_batch = m_batch.after(m_batch.end().addSecs(-4 * gpu::samplePeriod.count()));
}

} // namespace gresdeck
