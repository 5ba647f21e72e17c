#include "kubernetes/values_table.h"

#include "base/text.h"
#include "base/tr.h"
#include "widgets/code_box.h"
#include "widgets/data_table.h"
#include "widgets/layout.h"
#include "widgets/marked_text.h"
#include "widgets/placeholder.h"

namespace gresdeck::ui {
namespace {

constexpr int longestCell = 300;

TableOf<ValuesRow> *makeModel(const QList<ColumnLayout> &layouts)
{
    std::vector<Column<ValuesRow>> columns;
    for (int index = 0; index < layouts.size(); ++index) {
        const auto text = [index](const ValuesRow &row) {
            return oneLine(row.cells.value(index).left(longestCell).simplified());
        };
        // Headings have no other cells, and stay as they are.
        const auto key = [index, text](const ValuesRow &row) {
            return index == 0 ? SortKey(double(row.place)) : SortKey(naturalKey(text(row)));
        };
        columns.push_back({.layout = layouts[index], .text = text, .key = key});
    }
    return new TableOf<ValuesRow>(columns,
                                  [](const ValuesRow &row) { return row.cells + QList{row.section}; });
}

} // namespace

ValuesTable::ValuesTable(const QString &name, const QString &purpose, const QList<ColumnLayout> &columns)
    : m_model(makeModel(columns)), m_view(new DataTable(name, m_model)),
      m_placeholder(new Placeholder(m_view->viewport())), m_source(makeSmallPrint()),
      m_doubt(new MarkedText("info", Tone::Unknown, {})), m_whole(new CodeBox(name + "Whole"))
{
    m_model->setParent(this);
    m_view->setAccessibleName(purpose);
    m_whole->setAccessibleName(Tr::tr("The whole value"));
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_source->setMinimumWidth(1);
    m_source->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_doubt->setContentsMargins(m_doubt->contentsMargins() + QMargins(0, 0, 0, space::xs));
    makeColumn(this, space::s, {{m_view, 1}, m_source, m_whole, m_doubt}, all(space::s));
    connect(m_view, &DataTable::selectionUpdated, this, &ValuesTable::showSelection);
    connect(m_model, &TableModel::arranged, this, &ValuesTable::explainFilter);
    setRows({});
}

void ValuesTable::setRows(const QList<ValuesRow> &rows)
{
    Snapshot<ValuesRow> members;
    Snapshot<ValuesRow> headings;
    for (ValuesRow row : rows) {
        row.place = int(members.rows.size());
        row.id = (row.section.isEmpty() ? QString() : row.section + u'/') + row.cells.value(0);
        if (members.find(row.id))
            row.id += u' ' + QString::number(row.place);
        if (!row.section.isEmpty())
            headings.add({.cells = {row.section}, .id = row.section, .place = row.place});
        members.add(std::move(row));
    }
    for (const ValuesRow &heading : headings.rows)
        m_model->setUnfolded(heading.id, true);
    m_rows = std::make_shared<const Snapshot<ValuesRow>>(std::move(members));
    m_model->setSnapshot(
        m_rows, {std::make_shared<const Snapshot<ValuesRow>>(std::move(headings)), &ValuesRow::section});
    m_placeholder->hide();
    showSelection();
}

void ValuesTable::explain(const QString &title, const QString &explanation, const QString &action)
{
    setRows({});
    m_placeholder->present(title, explanation, action);
}

void ValuesTable::explainFilter()
{
    if (m_rows->rows.empty())
        return;
    if (m_model->matchCount() == 0)
        m_placeholder->present(Tr::tr("Nothing matches the filter"), m_model->filterProblem());
    else
        m_placeholder->hide();
}

void ValuesTable::showSelection()
{
    const ValuesRow *selected = m_rows->find(m_view->selectedKeys().value(0));
    const ValuesRow row = selected ? *selected : ValuesRow();
    setTextOrHide(m_source, oneLine(row.source));
    setTextOrHide(m_whole, row.whole);
    m_doubt->setText(Tr::tr("Approximate. %1").arg(row.doubt));
    m_doubt->setVisible(!row.doubt.isEmpty());
}

} // namespace gresdeck::ui
