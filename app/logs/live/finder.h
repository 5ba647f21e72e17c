#pragma once

#include "cluster/cluster.h"
#include "logs/job_log.h"

namespace gresdeck {

struct JobLogs {
    Result<JobLog> output;
    Result<JobLog> errors;

    const Result<JobLog> &of(LogStream stream) const { return stream == LogStream::Output ? output : errors; }
};

/// The file that Slurm opened for that stream of a job, which must have its files. It fails if what the file
/// holds is another job's by now.
void findLog(Cluster &cluster, const slurm::Job &job, LogStream stream, QObject *context,
             const Handler<JobLog> &handler);

/// The same for both streams.
void findLogs(Cluster &cluster, const slurm::Job &job, QObject *context,
              const std::function<void(const JobLogs &)> &then);

} // namespace gresdeck
