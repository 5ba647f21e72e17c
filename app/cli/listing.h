#pragma once

#include "base/tr.h"
#include "cli/invocation.h"
#include "cli/output.h"

namespace gresdeck::cli {

/// Prints the rows as a table, or as JSON.
template <typename Row>
void showRows(const Invocation &call, const std::vector<Column<Row>> &columns,
              QJsonObject (*toJson)(const Row &), const Snapshot<Row> &snapshot)
{
    if (snapshot.unreadable > 0)
        tell(Tr::tr("%n row(s) of Slurm's answer could not be read.", nullptr, snapshot.unreadable));
    if (!call.wantsJson())
        return printTable(columns, snapshot.rows);
    QJsonArray array;
    for (const Row &row : snapshot.rows)
        array << toJson(row);
    printJson(array);
}

/// Asks for the rows, prints them and ends the program.
template <typename Row>
void listRows(Invocation &call, const slurm::Query<Snapshot<Row>> &query,
              const std::vector<Column<Row>> &columns, QJsonObject (*toJson)(const Row &))
{
    ask(call.cluster.transport(), query, &call,
        Invocation::orFail<Snapshot<Row>>([&call, columns, toJson](const Snapshot<Row> &snapshot) {
            showRows(call, columns, toJson, snapshot);
            Invocation::finish();
        }));
}

} // namespace gresdeck::cli
