#pragma once

#include "diagnosis/diagnosis.h"
#include "gpu/xid.h"
#include "slurm/job.h"

// Why a job ended, or why one that runs has stopped working.
namespace gresdeck::diagnosis {

struct EndFacts {
    slurm::Job job;
    QString me;
    QStringList logs;           ///< Their paths, the errors' first.
    QString logDoubt;           ///< Why there is none, or why the paths are a guess.
    QList<Unchecked> otherLogs; ///< Those that are not read, and why: they may be another job's, or hang.
    QDateTime now = QDateTime::currentDateTimeUtc(); ///< By the cluster's clock.
    QMap<QString, Result<QList<gpu::XidEvent>>> kernelLogs;
};

/// What is still to be read, given what has been. The controller is asked for one thing only: the script of a
/// failed job, where a container may be to blame.
Probes probesOfEnd(const EndFacts &facts, const Readings &readings);

/// The nodes whose kernel logs could explain what the rest does not.
QStringList xidSuspects(const EndFacts &facts, const Readings &readings);

Diagnosis judgeEnd(const EndFacts &facts, const Readings &readings);

} // namespace gresdeck::diagnosis
