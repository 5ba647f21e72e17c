#pragma once

#include "cluster/cluster.h"
#include "gpu/live/source.h"

#include <QPointer>

namespace gresdeck {

/// Stores what a source samples of a job, and puts what was stored earlier in front of it. It is the source's
/// child.
class GpuRecorder : public QObject
{
public:
    GpuRecorder(Cluster &cluster, slurm::Job job, GpuSource &source);
    ~GpuRecorder() override { flush(); }
    Q_DISABLE_COPY_MOVE(GpuRecorder)

private:
    void flush();

    QPointer<JobArchive> m_archive;
    slurm::Job m_job;
    gpu::GpuHistory m_batch;
    QTimer m_due; // Runs while there is something new.
};

} // namespace gresdeck
