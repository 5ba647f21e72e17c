#pragma once

#include "base/text.h"
#include "models/table_model.h"

namespace gresdeck {

/// A column that shows what `reader` gives, and sorts it as people do.
template <typename Row, typename Reader>
Column<Row> textColumn(const ColumnLayout &layout, Reader reader)
{
    const std::function<QString(const Row &)> text = reader;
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
