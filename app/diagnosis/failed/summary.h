#pragma once

#include "slurm/job.h"

// What a job's exit status means.  diagnosis/summary.h has the rest of what the lists can tell.
namespace gresdeck::diagnosis {

/// The script never ran, because Slurm could not open the file for its output.
bool couldNotOpenLog(const slurm::Job &job);

/// "SIGSEGV"
QString signalName(qint64 signal);

} // namespace gresdeck::diagnosis
