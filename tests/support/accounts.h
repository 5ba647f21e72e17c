#pragma once

#include "slurm/query.h"

namespace gresdeck::testing {

/// The output of sacct for such a query, with the given fields filled in.
template <typename Row>
Result<Snapshot<Row>> parseAccounts(const slurm::Query<Snapshot<Row>> &query,
                                    const QList<QHash<QString, QString>> &records)
{
    const auto option = [&query](const QString &name) {
        return query.command.arguments.filter(name).constFirst().section(u'=', 1);
    };
    QString output;
    for (const auto &record : records) {
        for (const QString &field :
             record.contains("noise") ? QStringList{"noise"} : option("--format=").split(u','))
            output += record.value(field) + option("--delimiter=");
        output += u'\n';
    }
    return query.parse(output.toUtf8());
}

} // namespace gresdeck::testing
