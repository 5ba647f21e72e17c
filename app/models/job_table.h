#pragma once

#include "models/table_model.h"
#include "slurm/job.h"

namespace gresdeck {

/// How long ago the listing was read. Run times tick on by that much between polls.
using Age = std::function<std::chrono::seconds()>;

QString runTimeText(const slurm::Job &job, std::chrono::seconds age);

/// "Exit code 3" or "Signal 9 (KILL)". Empty for what has not run, or has not ended.
QString exitText(std::optional<qint64> exitCode, std::optional<qint64> signal);
QString exitText(const slurm::Job &job);

/// All of them, or those with the given names, in that order.
std::vector<Column<slurm::Job>> jobColumns(const Age &age, const QStringList &names = {});

/// Why it waits or how it ended, in a few words. Where no rule knows, Slurm's own.
QString briefOf(const slurm::Job &job);

/// For a window: the reason is shown in those words, and still exported as Slurm's.
std::vector<Column<slurm::Job>> withBriefs(std::vector<Column<slurm::Job>> columns);

std::vector<Facet<slurm::Job>> jobFacets(const QString &me);
QStringList searchableText(const slurm::Job &job);

} // namespace gresdeck
