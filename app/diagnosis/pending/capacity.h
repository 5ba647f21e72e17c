#pragma once

#include "diagnosis/pending/context.h"

// Whether a partition's nodes have room for a job. This is coarser than Slurm's own placement, and errs on
// one side only: what it finds short is short, and what it does not know counts as enough.
namespace gresdeck::diagnosis::pending {

using Pool = QList<const slurm::Node *>;
enum class Room { Whole, Free };
inline constexpr qint64 plenty = qint64(1) << 40;

struct Shortage {
    QString asked;
    QString room;
    QString resource; ///< Empty where whole nodes are short.
    Pool lacking;     ///< The nodes that have too little of it.
    QString node;     ///< If it is on one that the job asks for by name.
};

std::optional<Shortage> shortageIn(Pool pool, const Request &request, Room room);
Pool those(Pool pool, const std::function<bool(const slurm::Node &)> &keeps);

} // namespace gresdeck::diagnosis::pending
