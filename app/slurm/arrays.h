#pragma once

#include "base/listing.h"
#include "slurm/job.h"

namespace gresdeck::slurm {

/// A row for each array that has several tasks in `jobs`, under its plain ID. Its `reason` counts the tasks
/// by state. Only `me`'s finished tasks are all in the list, so only their arrays get a `tasksEnded`.
Snapshot<Job> foldArrays(const Listing<Job> &jobs, const QString &me);

} // namespace gresdeck::slurm
