#include "models/table_model.h"

#include "base/text.h"

namespace gresdeck {

int TableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int TableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_layouts.size());
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || size_t(index.row()) >= m_shown.order.size())
        return {};
    const int row = m_shown.order[index.row()];
    switch (role) {
    case KeyRole:
        return m_shown.source->key(row);
    case Qt::DisplayRole:
        return oneLine(m_shown.source->cell(row, index.column(), role).toString());
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    default:
        return m_shown.source->cell(row, index.column(), role);
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_layouts.size())
        return {};
    const ColumnLayout &layout = m_layouts[section];
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (layout.style == CellStyle::Number ? Qt::AlignRight : Qt::AlignLeft));
    return role == Qt::DisplayRole ? layout.title : QVariant();
}

void TableModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    rebuild();
}

void TableModel::setFilter(const QString &text)
{
    m_words = text.simplified().split(u' ', Qt::SkipEmptyParts);
    rebuild();
}

void TableModel::setSource(std::shared_ptr<const Source> source)
{
    m_source = std::move(source);
    rebuild();
}

std::optional<int> TableModel::totalCount() const
{
    return m_shown.source ? std::optional(m_shown.source->size()) : std::nullopt;
}

int TableModel::rowOf(const QString &key) const
{
    const int row = m_shown.source ? m_shown.source->find(key) : -1;
    return row < 0 ? -1 : m_shown.position[row];
}

void TableModel::touch()
{
    if (m_rowCount > 0)
        emit dataChanged(index(0, 0), index(m_rowCount - 1, columnCount() - 1));
}

TableModel::Arrangement TableModel::arrange(const std::shared_ptr<const Source> &source,
                                            const QStringList &words, int column, Qt::SortOrder order)
{
    if (!source)
        return {};
    Arrangement result{.source = source, .position = std::vector<int>(source->size(), -1)};
    for (int row = 0; row < source->size(); ++row) {
        if (std::ranges::all_of(words, [&](const QString &word) { return source->contains(row, word); }))
            result.order.push_back(row);
    }

    if (column >= 0) {
        std::vector<SortKey> keys(source->size());
        for (const int row : result.order)
            keys[row] = source->sortKey(row, column);
        std::ranges::stable_sort(result.order, [&](int a, int b) {
            if (keys[a].index() != keys[b].index())
                return keys[a].index() > keys[b].index();
            return order == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
        });
    }
    for (size_t shown = 0; shown < result.order.size(); ++shown)
        result.position[result.order[shown]] = int(shown);
    return result;
}

void TableModel::rebuild()
{
    const auto generation = ++m_generation;
    compute([source = m_source, words = m_words, column = m_sortColumn,
             order = m_sortOrder] { return arrange(source, words, column, order); },
            this,
            [this, generation](Arrangement next) {
                if (generation == m_generation)
                    apply(std::move(next));
            });
}

// However much changed, views get at most four signals: grow, move, shrink and repaint.
void TableModel::apply(Arrangement next)
{
    const int count = int(next.order.size());
    if (count > m_rowCount) {
        beginInsertRows({}, m_rowCount, count - 1);
        m_rowCount = count;
        endInsertRows();
    }

    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList before = persistentIndexList();
    QStringList keys;
    for (const QModelIndex &old : before)
        keys << old.data(KeyRole).toString();
    std::swap(m_shown, next);
    QModelIndexList after;
    for (qsizetype at = 0; at < before.size(); ++at)
        after << index(rowOf(keys[at]), before[at].column());
    changePersistentIndexList(before, after);
    emit layoutChanged({}, VerticalSortHint);

    if (count < m_rowCount) {
        beginRemoveRows({}, count, m_rowCount - 1);
        m_rowCount = count;
        endRemoveRows();
    }
    touch();
    emit arranged();
}

} // namespace gresdeck
