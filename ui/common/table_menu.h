#pragma once

#include <QWidget>

namespace gresdeck {
class TableModel;
}

namespace gresdeck::ui {

class DataTable;

/// A button with the table's own commands: its layout, copying rows, and exporting them as `name`. The table
/// gets the last two as its actions too.
QWidget *makeTableMenu(const QString &name, DataTable &table, const TableModel &model);

} // namespace gresdeck::ui
