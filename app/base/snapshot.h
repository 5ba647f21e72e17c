#pragma once

#include <QDateTime>
#include <QHash>

#include <memory>
#include <vector>

namespace gresdeck {

/// One complete answer from the cluster. It never changes, so any thread may read it.
/// A Row has a key() that stays the same from one snapshot to the next.
template <typename Row>
struct Snapshot {
    std::vector<Row> rows;
    QHash<QString, int> index;
    int unreadable = 0; ///< Rows that could not be parsed, and so are missing.
    QDateTime takenAt = QDateTime::currentDateTimeUtc();

    const Row *find(const QString &key) const
    {
        const int at = index.value(key, -1);
        return at < 0 ? nullptr : &rows[at];
    }

    /// Returns the row that has this key, which is the given one unless another came first.
    Row &add(Row row)
    {
        const QString key = row.key();
        if (const int at = index.value(key, -1); at >= 0)
            return rows[at];
        index.insert(key, int(rows.size()));
        return rows.emplace_back(std::move(row));
    }
};

template <typename Row>
using SnapshotPtr = std::shared_ptr<const Snapshot<Row>>;

} // namespace gresdeck
