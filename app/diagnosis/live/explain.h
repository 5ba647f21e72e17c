#pragma once

#include "cluster/cluster.h"
#include "diagnosis/kubernetes/upgrade.h"

// The questions that Gresdeck answers. None fails: what cannot be read is listed as not checked.
namespace gresdeck {

/// Runs once, later, and never after its context or the cluster is destroyed.
using Explained = std::function<void(const Diagnosis &)>;

/// Runs the rules, reads what they found wanting, and runs them again until they want nothing more. That
/// ends, since they want each reading once.
void diagnose(Cluster &cluster, const diagnosis::Rules &rules, QObject *context, const Explained &then);

/// The same for rules that turn on what the user may see and change, which is learned first.
void diagnoseForUser(Cluster &cluster, const diagnosis::Rules &rules, QObject *context,
                     const Explained &then);

/// Passes on `first` together with the diagnosis that it is given.
Explained addedTo(const Diagnosis &first, const Explained &then);

void explainWait(Cluster &cluster, const slurm::Job &job, QObject *context, const Explained &then);

/// Also for a job that still runs, of which the log may show a hang.
void explainEnd(Cluster &cluster, const slurm::Job &job, QObject *context, const Explained &then);

/// Whichever of the two applies. An array that runs can have both waiting and failed tasks.
void explainJob(Cluster &cluster, const slurm::Job &job, QObject *context, const Explained &then);

/// The same for a typed ID, which fails if no job has it. An array's is explained by its first failure.
void explainJobId(Cluster &cluster, const QString &id, QObject *context, const Handler<Diagnosis> &handler);

/// `refusal` is what sbatch said of it.
void explainRejection(Cluster &cluster, const slurm::Submission &submission, const Error &refusal,
                      QObject *context, const Explained &then);

void explainNode(Cluster &cluster, const slurm::Node &node, QObject *context, const Explained &then);

/// The cluster may be closed, and then the reason for that is a finding.
void checkCluster(Cluster &cluster, QObject *context, const Explained &then);

/// What stands in the way of that release of Slurm. The cluster may be closed.
void checkUpgradeTo(Cluster &cluster, const QString &release, QObject *context, const Explained &then);

/// For a worker of which Slurm says nothing: because its list lacks the node, or because there is no list.
void explainWorker(Cluster &cluster, const QString &name, bool isUnlisted, QObject *context,
                   const Explained &then);

} // namespace gresdeck
