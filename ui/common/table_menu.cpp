#include "common/table_menu.h"

#include "base/csv.h"
#include "base/tr.h"
#include "common/export_file.h"
#include "common/table_layout.h"
#include "widgets/controls.h"
#include "widgets/data_table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace gresdeck::ui {
namespace {

void exportTo(const QString &path, DataTable &table, const TableModel &model)
{
    model.tabulate({}, table.shownColumns(), &table, [path, &table](const QList<QStringList> &rows) {
        writeExport(&table, [path, rows] { return writeCsv(path, rows); });
    });
}

} // namespace

QWidget *makeTableMenu(const QString &name, DataTable &table, const TableModel &model)
{
    table.addAction(Tr::tr("Copy the rows"), &table, [&table, &model] {
        model.tabulate(table.selectedKeys(), table.shownColumns(), &table,
                       [](const QList<QStringList> &rows) {
                           QGuiApplication::clipboard()->setText(delimitedText(rows, u'\t'));
                       });
    });
    table.addAction(Tr::tr("Export the list as CSV…"), &table, [name, &table, &model] {
        chooseExportFile(&table, name + ".csv", Tr::tr("CSV files (*.csv)"),
                         [&table, &model](const QString &path) { exportTo(path, table, model); });
    });

    QPushButton *button = makeIconButton(name + "TableMenu", "more", Tr::tr("Columns, copy and export"));
    auto *menu = new QMenu(button);
    TableLayout::addTo(menu, table);
    menu->addActions(table.actions());
    button->setMenu(menu);
    return button;
}

} // namespace gresdeck::ui
