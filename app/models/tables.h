#pragma once

#include "gpu/sample.h"
#include "models/job_table.h"
#include "slurm/node.h"
#include "store/audit.h"

// The columns of each list. The window's tables and the command line's both come from here.
namespace gresdeck {

std::vector<Column<slurm::Node>> nodeColumns();
std::vector<Column<gpu::GpuSample>> gpuColumns();
std::vector<Column<store::AuditEntry>> auditColumns();

/// For a window: the cause stands before the reason that Slurm has.
std::vector<Column<slurm::Node>> withBriefs(std::vector<Column<slurm::Node>> columns);

std::vector<Facet<slurm::Node>> nodeFacets();

QStringList searchableText(const store::AuditEntry &change);
QStringList searchableText(const slurm::Node &node);
QStringList searchableText(const gpu::GpuSample &gpu);

} // namespace gresdeck
