#pragma once

#include "base/snapshot.h"
#include "slurm/query.h"

namespace gresdeck::slurm {

/// What `scontrol show` says of one thing. Values that say nothing, such as "(null)", are empty.
using Attributes = QHash<QString, QString>;

/// Passes each line of `scontrol --oneliner show` to `accept`, and returns how many were damaged or not
/// accepted. A line starts with `nameKey`. A comment is free text that could imitate keys, and is left out.
Result<int> readAttributes(const QByteArray &output, const QString &nameKey,
                           const std::function<bool(const Attributes &)> &accept);

/// Every thing of a kind, such as "Partition", hidden ones too. Only for kinds that users cannot name.
template <typename Row>
Query<Snapshot<Row>> showAll(const QString &kind, std::optional<Row> (*read)(const Attributes &))
{
    return {slurmCommand("scontrol", {"--all", "--oneliner", "show", kind.toLower()}),
            [kind, read](const QByteArray &output) {
                Snapshot<Row> all;
                const auto accept = [&all, read](const Attributes &attributes) {
                    auto row = read(attributes);
                    if (row)
                        all.add(std::move(*row));
                    return row.has_value();
                };
                return readAttributes(output, kind + "Name", accept).map([&all](int unreadable) {
                    all.unreadable = unreadable;
                    return std::move(all);
                });
            }};
}

} // namespace gresdeck::slurm
