#pragma once

#include "slurm/log_path.h"

namespace gresdeck {

struct JobLog {
    QString path;
    QString caveat; ///< Why the path is only a guess, if it is.
};

/// The file that a job writes that stream to, or why there is none.
[[nodiscard]] Result<JobLog> logFileOf(const slurm::Job &job, LogStream stream);

/// Whether both streams go to the same place.
bool hasOneLog(const slurm::Job &job);

} // namespace gresdeck
