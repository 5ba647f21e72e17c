#pragma once

#include "base/text.h"
#include "models/table_model.h"

namespace gresdeck {

/// Of the widest text, in the cells of a terminal. Chinese ones count twice.
inline int widthOf(const QStringList &texts)
{
    qsizetype widest = 0;
    for (const QString &text : texts) {
        const auto isWide = [](QChar each) { return each.script() == QChar::Script_Han; };
        widest = std::max<qsizetype>(widest, text.size() + std::ranges::count_if(text, isWide));
    }
    return int(widest);
}

/// A column that shows what `reader` gives, and sorts it as people do.
template <typename Row, typename Reader>
Column<Row> textColumn(const ColumnLayout &layout, Reader reader)
{
    const std::function<QString(const Row &)> text = std::move(reader);
    return {.layout = layout, .text = text, .key = [text](const Row &row) {
                const QString value = text(row);
                return value.isEmpty() ? SortKey() : SortKey(naturalKey(value));
            }};
}

/// The facet of one text.
template <typename Row>
Facet<Row> textFacet(const QString &name, QString Row::*text)
{
    return {name, [text](const Row &row) { return QStringList{row.*text}; }};
}

} // namespace gresdeck
