#pragma once

#include "base/async.h"
#include "base/snapshot.h"
#include "slurm/state.h"

#include <QAbstractTableModel>

#include <variant>

namespace gresdeck {

/// Unknown values sort last, in either direction.
using SortKey = std::variant<std::monostate, double, QString>;

template <typename Number>
SortKey sortKey(std::optional<Number> value)
{
    return value ? SortKey(double(*value)) : SortKey();
}

enum class CellStyle { Text, Code, Number };

struct ColumnLayout {
    QString title;
    int width = 10; ///< In average characters.
    CellStyle style = CellStyle::Text;
    bool stretches = false;
};

/// Rows of a snapshot, filtered and sorted on the pool. An update never resets the model, so that
/// selection and scroll position survive it.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Role {
        KeyRole = Qt::UserRole,
        ToneRole, ///< A slurm::Tone, for a cell that shows a state.
        FillRole, ///< From 0 to 1, for a cell that shows how full something is.
    };

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

    /// Keeps the rows that contain every word of `text`, whatever its case.
    void setFilter(const QString &text);

    const QList<ColumnLayout> &layouts() const { return m_layouts; }

    /// Before filtering; nothing until there is a snapshot.
    std::optional<int> totalCount() const;

    /// -1 if that row is gone or filtered out.
    int rowOf(const QString &key) const;

    /// Repaints cells that change with the time of day.
    void touch();

signals:
    void arranged();

protected:
    /// A snapshot seen through its columns. It never changes, and the pool reads it too.
    class Source
    {
    public:
        virtual ~Source() = default;
        virtual int size() const = 0;
        virtual QString key(int row) const = 0;
        virtual int find(const QString &key) const = 0;
        virtual bool contains(int row, const QString &word) const = 0;
        virtual SortKey sortKey(int row, int column) const = 0;
        virtual QVariant cell(int row, int column, int role) const = 0;
    };

    void setSource(std::shared_ptr<const Source> source);
    void addLayout(const ColumnLayout &layout) { m_layouts << layout; }

private:
    struct Arrangement {
        std::shared_ptr<const Source> source;
        std::vector<int> order;    // For each shown row, its place in the source…
        std::vector<int> position; // …and the reverse, with -1 for a hidden one.
    };

    static Arrangement arrange(const std::shared_ptr<const Source> &source, const QStringList &words,
                               int column, Qt::SortOrder order);
    void rebuild();
    void apply(Arrangement next);

    QList<ColumnLayout> m_layouts;
    std::shared_ptr<const Source> m_source;
    Arrangement m_shown;
    int m_rowCount = 0; // Exceeds the arrangement's only in the middle of an update.
    QStringList m_words;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    quint64 m_generation = 0;
};

template <typename Row>
struct Column {
    ColumnLayout layout;
    std::function<QString(const Row &)> text; ///< Called on the main thread only.
    std::function<SortKey(const Row &)> key;
    std::function<slurm::Tone(const Row &)> tone;
    std::function<std::optional<double>(const Row &)> fill;
};

template <typename Row>
class TableOf : public TableModel
{
public:
    /// The text that the filter looks through.
    using Searchable = QStringList (*)(const Row &);

    TableOf(const std::vector<Column<Row>> &columns, Searchable searchable)
        : m_columns(columns), m_searchable(searchable)
    {
        for (const Column<Row> &column : columns)
            addLayout(column.layout);
    }

    void setSnapshot(const SnapshotPtr<Row> &snapshot)
    {
        setSource(snapshot ? std::make_shared<Rows>(snapshot, m_columns, m_searchable) : nullptr);
    }

private:
    class Rows : public Source
    {
    public:
        Rows(SnapshotPtr<Row> snapshot, std::vector<Column<Row>> columns, Searchable searchable)
            : m_snapshot(std::move(snapshot)), m_columns(std::move(columns)), m_searchable(searchable)
        {
        }

        int size() const override { return int(m_snapshot->rows.size()); }
        QString key(int row) const override { return m_snapshot->rows[row].key(); }
        int find(const QString &key) const override { return m_snapshot->index.value(key, -1); }
        SortKey sortKey(int row, int column) const override
        {
            return m_columns[column].key(m_snapshot->rows[row]);
        }

        bool contains(int row, const QString &word) const override
        {
            return std::ranges::any_of(m_searchable(m_snapshot->rows[row]), [&word](const QString &text) {
                return text.contains(word, Qt::CaseInsensitive);
            });
        }

        QVariant cell(int row, int column, int role) const override
        {
            const Row &value = m_snapshot->rows[row];
            const Column<Row> &reader = m_columns[column];
            if (role == Qt::DisplayRole)
                return reader.text(value);
            if (role == ToneRole && reader.tone)
                return int(reader.tone(value));
            const auto fill = role == FillRole && reader.fill ? reader.fill(value) : std::nullopt;
            return fill ? QVariant(*fill) : QVariant();
        }

    private:
        SnapshotPtr<Row> m_snapshot;
        std::vector<Column<Row>> m_columns;
        Searchable m_searchable;
    };

    std::vector<Column<Row>> m_columns;
    Searchable m_searchable;
};

} // namespace gresdeck
