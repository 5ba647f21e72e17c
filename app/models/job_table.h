#pragma once

#include "models/table_model.h"
#include "slurm/job.h"

namespace gresdeck {

/// How long ago the listing was read. Run times tick on by that much between polls.
using Age = std::function<std::chrono::seconds()>;

/// The cluster's time, and the user's name there. Neither is known before the first login.
using ClusterTime = std::function<QDateTime()>;
using UserName = std::function<QString()>;

slurm::Tone toneOf(const slurm::Job &job);

/// "2", or "1 shared" for a job that has shards or an MPS share.
QString gpusText(const slurm::Job &job);

/// When it started, or for a waiting job, what Slurm's estimate means. Empty if there is neither.
QString startText(const slurm::Job &job);

QString runTimeText(const slurm::Job &job, std::chrono::seconds age);

/// "Exit code 3" or "Signal 9 (KILL)". Empty without a status.
QString exitText(std::optional<qint64> exitCode, std::optional<qint64> signal);

/// All of them, or those with the given names, in that order.
std::vector<Column<slurm::Job>> jobColumns(const Age &age, const QStringList &names = {},
                                           const ClusterTime &now = QDateTime::currentDateTimeUtc);

/// Why it waits or how it ended, in a few words. Where no rule knows, Slurm's own.
QString briefOf(const slurm::Job &job, const QString &me = {});

/// The reason is shown in those words, and still exported as Slurm's.
std::vector<Column<slurm::Job>> withBriefs(
    std::vector<Column<slurm::Job>> columns, const UserName &me = [] { return QString(); });

std::vector<Facet<slurm::Job>> jobFacets(const QString &me);
QStringList searchableText(const slurm::Job &job);

} // namespace gresdeck
