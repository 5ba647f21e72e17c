#pragma once

#include "models/table_model.h"
#include "slurm/job.h"
#include "slurm/node.h"
#include "telemetry/gpu_sample.h"

// The columns of each list. The window's tables and the command line's both come from here.
namespace gresdeck {

/// How long ago the listing was read. Run times tick on by that much between polls.
using Age = std::function<std::chrono::seconds()>;

QString runTimeText(const slurm::Job &job, std::chrono::seconds age);

std::vector<Column<slurm::Job>> jobColumns(const Age &age);
std::vector<Column<slurm::Node>> nodeColumns();
std::vector<Column<telemetry::GpuSample>> gpuColumns();

QStringList searchableText(const slurm::Job &job);
QStringList searchableText(const slurm::Node &node);
QStringList searchableText(const telemetry::GpuSample &gpu);

} // namespace gresdeck
