#pragma once

#include "base/snapshot.h"

#include <QThreadPool>

#include <functional>

namespace gresdeck {

/// Rows that live elsewhere, in an order of their own. It reads like a Snapshot, and spares a copy of one.
template <typename Row>
struct Listing {
    Listing() = default;

    /// A view of the snapshot, which must outlive it or be among its `owners`.
    Listing(const Snapshot<Row> &snapshot)
        : rows(snapshot.rows.begin(), snapshot.rows.end()), index(snapshot.index),
          unreadable(snapshot.unreadable), takenAt(snapshot.takenAt)
    {
    }

    const Row *find(const QString &key) const
    {
        const int at = index.value(key, -1);
        return at < 0 ? nullptr : &rows[at].get();
    }

    /// Unless another row has that key already.
    void add(const Row &row)
    {
        if (int &at = index[row.key()]; size_t(index.size()) > rows.size()) {
            at = int(rows.size());
            rows.emplace_back(row);
        }
    }

    std::vector<std::reference_wrapper<const Row>> rows;
    QHash<QString, int> index;
    int unreadable = 0;
    QDateTime takenAt;
    std::vector<std::shared_ptr<const void>> owners; ///< They keep the rows alive.
};

template <typename Row>
using ListingPtr = std::shared_ptr<const Listing<Row>>;

/// Shares a snapshot or a listing. Freeing a long one would stall the window, so the pool does that.
template <typename List>
std::shared_ptr<const List> share(List list)
{
    return {new List(std::move(list)), [](const List *unused) {
                if (QThreadPool *pool = unused->rows.size() > 1000 ? QThreadPool::globalInstance() : nullptr)
                    pool->start([unused] { delete unused; });
                else
                    delete unused;
            }};
}

} // namespace gresdeck
