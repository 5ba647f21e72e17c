#pragma once

#include <QWidget>

namespace gresdeck {
class TableModel;
}

namespace gresdeck::ui {

class DataTable;

/// A button with the table's own commands: choosing its columns, which are kept under `name` between runs,
/// copying rows, and exporting them. The table gets them as its actions too.
QWidget *makeTableMenu(const QString &name, DataTable &table, const TableModel &model);

} // namespace gresdeck::ui
