#pragma once

#include "diagnosis/rule_context.h"
#include "gpu/xid.h"
#include "slurm/accounting.h"

// Why a job ended, or why one that runs has stopped working.
namespace gresdeck::diagnosis {

inline constexpr qsizetype mostKernelLogs = 8;

struct EndFacts {
    slurm::Job job;
    QStringList logs;           ///< Their paths, the errors' first.
    QString logDoubt;           ///< Why there is none, or why the paths are a guess.
    QList<Unchecked> otherLogs; ///< Those that are not read, and why: they may be another job's, or hang.
    QMap<QString, slurm::Query<QList<gpu::XidEvent>>> kernelLogs; ///< For the nodes that may be asked.
    QMap<QString, QList<gpu::XidEvent>> seenXids;                 ///< While the job was monitored.
    slurm::Query<Snapshot<slurm::Step>> steps = slurm::listSteps(job);
};

/// The controller is asked for one thing only: the script of a failed job, where a container may be to blame.
Diagnosis judgeEnd(const EndFacts &end, const RuleContext &known);

} // namespace gresdeck::diagnosis
