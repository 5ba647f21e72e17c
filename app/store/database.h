#pragma once

#include "base/result.h"

#include <QVariantList>

namespace gresdeck::store {

/// The SQLite file that holds what Gresdeck has seen and done. It belongs to the thread that made it. Several
/// programs can have it open at once.
class Database
{
public:
    static QString defaultPath();

    Database();
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Creates the file, or brings it up to this version's schema. One that is damaged or newer is left as it
    /// is; the database then lives in memory, as it does without a path.
    [[nodiscard]] Result<> open(const QString &path);

    using Rows = QList<QVariantList>;
    [[nodiscard]] Result<Rows> select(const QString &statement, const QVariantList &values = {});

    /// The same, a row at a time.
    [[nodiscard]] Result<> forEach(const QString &statement, const QVariantList &values,
                                   const std::function<void(const QVariantList &)> &take);

    /// Runs the statement once for each row: for all of them, or after a failure for none.
    [[nodiscard]] Result<> write(const QString &statement, const Rows &rows);

    /// Keeps all that `work` does through select(), or after a failure none of it.
    [[nodiscard]] Result<> atomically(const std::function<Result<>()> &work);

private:
    Result<> connect(const QString &path);
    Result<> migrate();
    Error errorFrom(const QString &cause) const;

    QString m_connection;
    QString m_path;
};

} // namespace gresdeck::store
