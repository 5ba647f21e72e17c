#pragma once

#include "diagnosis/diagnosis.h"
#include "slurm/job.h"
#include "slurm/node.h"
#include "slurm/parsing.h"

// Why a job waits, and why one was rejected. The rules name what they lack as they come to need it, so that
// the cluster is asked only what this one case turns on.
namespace gresdeck::diagnosis {

/// What is known without asking.
struct WaitFacts {
    QString me;
    slurm::Version version;
    QDateTime now; ///< By the cluster's clock.
    bool isOperator = false;
    bool hidesJobs = false;
    SnapshotPtr<slurm::Node> nodes; ///< Null if there is no recent list.
    Readings readings;
};

struct WaitVerdict {
    Diagnosis diagnosis; ///< Final only if nothing is wanted.
    Probes wanted;       ///< To be read and added to the facts, before judging again.
};

/// Of an array's rows, the waiting one with the worst reason, and then with the most tasks. Null if none
/// waits.
const slurm::Job *mostTellingWait(const std::vector<slurm::Job> &rows);

WaitVerdict judgeWait(const slurm::Job &job, const WaitFacts &facts);
WaitVerdict judgeRejection(const slurm::Submission &submission, const Error &refusal, const WaitFacts &facts);

} // namespace gresdeck::diagnosis
