#pragma once

#include "slurm/node_plans.h"

// What the plans that take nodes away have in common.
namespace gresdeck::slurm {

/// Nodes, for a sentence. The command has them all.
QString listed(const QStringList &names);

/// A line for each of the first few.
QStringList jobLines(const Snapshot<Job> &jobs);

template <typename T, typename Judge>
Check checkOf(const Query<T> &query, const Judge &judge)
{
    return {query.command,
            [parse = query.parse, judge](const QByteArray &output) { return parse(output).and_then(judge); }};
}

/// The verdict of a recheck whose subject is no longer what the user saw.
tl::unexpected<Error> overtaken(const QString &how);

Check jobsAreAsSeen(const QStringList &nodes, const Snapshot<Job> &seen);

} // namespace gresdeck::slurm
