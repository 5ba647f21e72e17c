#pragma once

#include "models/table_model.h"
#include "widgets/controls.h"

namespace gresdeck::ui {

class CodeBox;
class DataTable;
class Placeholder;

/// One line of a ValuesTable.
struct ValuesRow {
    QStringList cells;
    QString section; ///< The heading that it stands under, if any.
    QString whole;   ///< Its value, unabridged.
    QString source;  ///< Where that is written. A narrow column would cut off the line.
    QString doubt;   ///< Why that is approximate.

    // Set by the table.
    QString id;
    int place = 0;

    QString key() const { return id; }
};

/// Rows in the order given, with the whole of the selected one beneath them. A row's key is its first cell,
/// after its section and a slash if it has one.
class ValuesTable : public Card
{
public:
    ValuesTable(const QString &name, const QString &purpose, const QList<ColumnLayout> &columns);

    DataTable *view() const { return m_view; }
    Placeholder *placeholder() const { return m_placeholder; }

    /// Also takes the placeholder away.
    void setRows(const QList<ValuesRow> &rows);
    void setFilter(const QString &text) { m_model->setFilter(text); }

    /// For a table without rows.
    void explain(const QString &title, const QString &explanation, const QString &action = {});

private:
    void showSelection();
    void explainFilter();

    TableOf<ValuesRow> *m_model;
    DataTable *m_view;
    Placeholder *m_placeholder;
    QLabel *m_source;
    QLabel *m_doubt;
    CodeBox *m_whole;
    SnapshotPtr<ValuesRow> m_rows;
};

} // namespace gresdeck::ui
