#pragma once

#include "base/listing.h"
#include "slurm/job.h"
#include "slurm/node.h"

// What the palette finds among the lists that we already have.
namespace gresdeck {

/// Whether each of the words is somewhere in the texts, in any case.
bool hasAllWords(const QStringList &words, std::initializer_list<QStringView> texts);

/// By ID, name and owner: the very ID first, then the user's active jobs, their ended ones, and everybody
/// else's. Only one task of an array is found, unless the words name tasks.
std::vector<slurm::Job> searchJobs(const Listing<slurm::Job> &jobs, const QStringList &words,
                                   const QString &user, size_t limit);

/// By name, state and reason, the very name first. Without words, none.
std::vector<slurm::Node> searchNodes(const Snapshot<slurm::Node> &nodes, const QStringList &words,
                                     size_t limit);

} // namespace gresdeck
