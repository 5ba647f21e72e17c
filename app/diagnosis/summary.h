#pragma once

#include "base/finding.h"
#include "slurm/job.h"
#include "slurm/node.h"

namespace gresdeck::kube {
struct Resources;
}

// What the lists alone can tell, at no cost to the cluster. The briefs are for rows: a few words, or none
// where all is well or nothing is known.
namespace gresdeck::diagnosis {

QString briefOfWait(const slurm::Job &job);
QString briefOfEnd(const slurm::Job &job, const QString &me = {});
QString briefOf(const slurm::Node &node);

/// The script never ran, because Slurm could not open the file for its output.
bool couldNotOpenLog(const slurm::Job &job);

/// "SIGSEGV"
QString signalName(qint64 signal);

/// One finding for each cause that needs somebody, however many jobs or nodes it has. A job that only waits
/// for its turn is none.
QList<Finding> summarizeWaits(const std::vector<slurm::Job> &jobs);
QList<Finding> summarizeEnds(const std::vector<slurm::Job> &jobs,
                             const QDateTime &now = QDateTime::currentDateTimeUtc());
QList<Finding> summarizeNodes(const std::vector<slurm::Node> &nodes);

/// With Slurm's nodes, also where the two views disagree. A cause that only a log names is left to
/// checkCluster().
QList<Finding> summarizeKubernetes(const kube::Resources &resources,
                                   const Snapshot<slurm::Node> *nodes = nullptr);

} // namespace gresdeck::diagnosis
