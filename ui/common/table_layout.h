#pragma once

#include "widgets/settle_timer.h"

class QMenu;

namespace gresdeck {
class TableModel;
}

namespace gresdeck::ui {

class DataTable;

/// Lets the user choose a table's columns and order, and keeps those and the columns' widths between runs.
/// It is a child of the table, and gives it "Columns" and "Sort by" as actions.
class TableLayout : public QObject
{
    Q_OBJECT

public:
    /// `name` leads the keys of its preferences.
    TableLayout(QString name, DataTable &table, const TableModel &model, const QString &usualOrder);

private:
    void addColumnChoices();
    void addOrderChoices();
    void showColumns(const QStringList &names);
    void restore(const QString &usualOrder);
    void saveOrder();
    void saveWidths();
    QString nameOf(int column) const;
    int columnNamed(const QString &name) const;
    QList<int> columnsNamed(const QStringList &names) const;

    QString m_name;
    DataTable &m_table;
    const TableModel &m_model;
    QMenu *m_columns;
    QMenu *m_order;
    SettleTimer m_resized;
};

} // namespace gresdeck::ui
