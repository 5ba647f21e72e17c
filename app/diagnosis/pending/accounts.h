#pragma once

#include "diagnosis/pending/context.h"

// Associations, QOS and their limits. The controller's own copy is read: it is what counts, it alone has
// what is in use, and it answers while the database is down.
namespace gresdeck::diagnosis::pending {

std::optional<Reading> readCache(PendingJob &subject, const QString &name, const QStringList &filters);
QStringList linesOf(const Reading &reading, const QString &start);
QString valueIn(const QString &line, const QString &key);

/// "alice", from "alice(1001)".
QString nameIn(const QString &line, const QString &key);

/// Slurm gives the accounts' own records along with a user's. These have no user.
QStringList associationsOf(const Reading &reading, const QString &user);

} // namespace gresdeck::diagnosis::pending
