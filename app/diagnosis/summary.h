#pragma once

#include "base/finding.h"
#include "slurm/job.h"
#include "slurm/node.h"

// What the lists alone can tell, at no cost to the cluster. The briefs are for rows: a few words, or none
// where all is well or nothing is known.
namespace gresdeck::diagnosis {

QString briefOfWait(const slurm::Job &job);
QString briefOfEnd(const slurm::Job &job, const QString &me = {});
QString briefOf(const slurm::Node &node);

/// One finding for each cause that needs somebody, however many jobs or nodes it has. A job that only waits
/// for its turn is none.
QList<Finding> summarizeWaits(const std::vector<slurm::Job> &jobs);
QList<Finding> summarizeEnds(const std::vector<slurm::Job> &jobs,
                             const QDateTime &now = QDateTime::currentDateTimeUtc());
QList<Finding> summarizeNodes(const std::vector<slurm::Node> &nodes);

} // namespace gresdeck::diagnosis
