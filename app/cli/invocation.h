#pragma once

#include "cluster/cluster.h"

#include <QCommandLineParser>

namespace gresdeck::cli {

enum ExitStatus { Success = 0, Failure = 1, WrongUsage = 2, NoConnection = 3 };

/// One run of a verb on a cluster that has been opened. It is the context of all that the verb starts.
class Invocation : public QObject
{
public:
    Invocation(Cluster &cluster, const QCommandLineParser &options, QStringList words);

    Cluster &cluster;
    const QCommandLineParser &options;
    const QStringList operands; ///< After the verb.
    const QStringList words;    ///< After "--".

    bool wantsJson() const { return options.isSet("json"); }
    bool needsRecord() const { return !options.isSet("no-record"); }

    /// Both end the program.
    static void finish(int status = Success);
    static void fail(const Error &error);

    /// A handler that ends the program on an error, and otherwise passes the value on.
    template <typename T, typename Then>
    static Handler<T> orFail(const Then &then)
    {
        return [then](const Result<T> &result) {
            if (result)
                then(*result);
            else
                fail(result.error());
        };
    }
};

/// Prints an error, and returns the exit status for it.
int report(const Error &error);

} // namespace gresdeck::cli
