#pragma once

#include "base/tr.h"
#include "cli/output.h"
#include "cluster/cluster.h"

#include <QCommandLineParser>

namespace gresdeck::cli {

/// One run of a verb on a cluster that has been opened. It is the context of all that the verb starts.
class Invocation : public QObject
{
public:
    Invocation(Cluster &cluster, const QCommandLineParser &options, QStringList words)
        : cluster(cluster), options(options), words(std::move(words))
    {
    }

    Cluster &cluster;
    const QCommandLineParser &options;
    const QStringList operands = options.positionalArguments().mid(1); ///< After the verb.
    const QStringList words;                                           ///< After "--".

    bool wantsJson() const { return options.isSet("json"); }
    bool needsRecord() const { return !options.isSet("no-record"); }

    /// Both end the program.
    static void finish(int status = Success) { QCoreApplication::exit(status); }
    static void fail(const Error &error) { finish(report(error)); }
};

/// A handler that ends the program on an error, and otherwise passes the value on.
template <typename Then>
auto orFail(const Then &then)
{
    return [then](const auto &result) { result ? then(*result) : Invocation::fail(result.error()); };
}

/// Looks up the job that the operand names.
inline void withJob(Invocation &call, const std::function<void(const slurm::Job &)> &then)
{
    call.cluster.findJob(call.operands.constFirst(), &call, orFail(then));
}

/// Prints the rows as a table, or as JSON.
template <typename Row>
void showRows(const Invocation &call, const std::vector<Column<Row>> &columns,
              QJsonObject (*toJson)(const Row &), const Snapshot<Row> &snapshot)
{
    if (snapshot.unreadable > 0)
        tell(Tr::tr("%n row(s) of Slurm's answer could not be read.", nullptr, snapshot.unreadable));
    if (!call.wantsJson())
        return printTable(columns, snapshot.rows);
    printJson(arrayOf(snapshot.rows, toJson));
}

/// Asks for the rows, prints them and ends the program.
template <typename Row>
void listRows(Invocation &call, const slurm::Query<Snapshot<Row>> &query,
              const std::vector<Column<Row>> &columns, QJsonObject (*toJson)(const Row &))
{
    ask(call.cluster.transport(), query, &call,
        orFail([&call, columns, toJson](const Snapshot<Row> &snapshot) {
            showRows(call, columns, toJson, snapshot);
            Invocation::finish();
        }));
}

} // namespace gresdeck::cli
