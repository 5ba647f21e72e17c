#pragma once

#include "base/async.h"
#include "kubernetes/kubectl.h"
#include "slurm/errors.h"
#include "slurm/query.h"
#include "transport/run.h"

namespace gresdeck {

/// For a query that the user is waiting for, and that may therefore ask them to log in.
template <typename T>
slurm::Query<T> with(Prompting prompting, slurm::Query<T> query)
{
    query.command.prompting = prompting;
    return query;
}

inline Error explainFailure(const Command &command, const Reply &reply)
{
    return (command.isOnWorkstation ? kube::explainFailure : slurm::explainFailure)(command, reply.status,
                                                                                    reply.errors);
}

/// Runs a query and parses its output on the pool. Destroying the context cancels it.
template <typename T>
void ask(Transport &transport, const slurm::Query<T> &query, QObject *context,
         const std::type_identity_t<Handler<T>> &handler)
{
    const slurm::Reader<T> reader =
        query.makeReader ? query.makeReader() : slurm::Reader<T>{.finish = query.parse};
    const auto then = [command = query.command, finish = reader.finish, context, handler,
                       askedAt = transport.now()](Result<Reply> reply) {
        if (!reply)
            return handler(failure(reply.error()));
        if (reply->status != 0)
            return handler(failure(explainFailure(command, *reply)));
        compute(
            [command, finish, askedAt, output = std::move(reply->output)] {
                Result<T> result = finish(output);
                if (!result)
                    result.error().command = command.text();
                // What has happened since may be missing from a snapshot.
                if constexpr (requires { result->unreadable; }) {
                    if (result)
                        result->takenAt = askedAt;
                }
                return result;
            },
            context, handler);
    };
    run(transport, query.command, reader.take, context, then);
}

} // namespace gresdeck
