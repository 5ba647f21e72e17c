#pragma once

#include "common/usage_facts.h"
#include "slurm/accounting.h"
#include "slurm/steps.h"

// What the job pane says, as lists of facts.
namespace gresdeck::ui {

/// Of one job or a folded array, `age` after it was read. `dependants` are the IDs of jobs that wait for it.
QList<Fact> factsOf(const slurm::Job &job, const QString &me, std::chrono::seconds age,
                    const QStringList &dependants, const std::optional<gpu::GpuUsage> &usage);

/// How many are in each state.
QList<Fact> factsOf(const std::vector<slurm::Job> &jobs);

QList<Fact> factsOf(const slurm::Allocation &allocation);
QList<Fact> factsOf(const Snapshot<slurm::Step> &steps);

} // namespace gresdeck::ui
