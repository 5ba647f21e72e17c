#include "pages/table_menu.h"

#include "base/tr.h"
#include "models/csv.h"
#include "pages/export_file.h"
#include "profiles/preferences.h"
#include "widgets/controls.h"
#include "widgets/data_table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>

namespace gresdeck::ui {
namespace {

void addColumnChoices(QMenu *menu, const QString &setting, DataTable &table, const TableModel &model)
{
    const auto keep = [setting, &table](const QStringList &names) {
        table.showColumns(names);
        setPreference(setting, names.join(u' '));
    };
    for (int column = 1; column < model.columnCount(); ++column) {
        QAction *choice = menu->addAction(model.layouts()[column].title, &table,
                                          [&table, &model, column, keep](bool isShown) {
                                              table.setColumnHidden(column, !isShown);
                                              QStringList names;
                                              for (const int shown : table.shownColumns())
                                                  names << model.layouts()[shown].name;
                                              keep(names);
                                          });
        choice->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, choice,
                         [choice, &table, column] { choice->setChecked(!table.isColumnHidden(column)); });
    }
    menu->addSeparator();
    menu->addAction(Tr::tr("The usual columns"), &table, [keep] { keep({}); });
    table.showColumns(preference(setting).toString().split(u' ', Qt::SkipEmptyParts));
}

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
    QMenu *columns = menu->addMenu(Tr::tr("Columns"));
    addColumnChoices(columns, name + "/columns", table, model);
    menu->addActions(table.actions());
    button->setMenu(menu);

    QHeaderView *header = table.horizontalHeader();
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(header, &QWidget::customContextMenuRequested, columns,
                     [header, columns](const QPoint &at) { columns->popup(header->mapToGlobal(at)); });
    return button;
}

} // namespace gresdeck::ui
