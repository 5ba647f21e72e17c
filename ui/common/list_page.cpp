#include "common/list_page.h"

#include "base/text.h"
#include "base/tr.h"
#include "common/table_layout.h"
#include "widgets/banner.h"
#include "widgets/data_table.h"
#include "widgets/detail_pane.h"
#include "widgets/layout.h"
#include "widgets/placeholder.h"

#include <QMenu>
#include <QStackedWidget>

namespace gresdeck::ui {

ListPage::ListPage(Cluster &cluster, const Parts &parts)
    : Page(cluster), m_feed(parts.feed), m_filter(makeSearchField(parts.name + "Filter", parts.filterHint)),
      m_banner(new Banner(parts.name + "Banner")),
      m_check(makeButton(parts.name + "Check", Tr::tr("Check the cluster"), "check")),
      m_stack(new QStackedWidget), m_summary(new ElidedLabel(Type::Body, QPalette::PlaceholderText)),
      m_count(makeMutedLabel({}, Type::Caption)),
      m_footnote(new ElidedLabel(Type::Caption, QPalette::PlaceholderText)), m_detail(parts.detail)
{
    addTable(parts.name, parts.model, parts.order);
    useTable(0);
    auto *card = new Card;
    auto *cardLayout = makeLayout<QVBoxLayout>(card, 0, all(space::xs));
    if (parts.heading) {
        parts.heading->layout()->setContentsMargins(all(space::xs));
        cardLayout->addWidget(parts.heading);
    }
    auto *footer =
        makeRow(nullptr, space::l, {m_count, {m_footnote, 1}}, {space::s, space::s, space::s, space::xs});
    addAll(cardLayout, {m_stack, makeDivider(), footer});

    auto *list = new QWidget;
    auto *listLayout = makeLayout<QVBoxLayout>(list, space::m);
    if (parts.overview)
        listLayout->addWidget(parts.overview);
    listLayout->addWidget(card, 1);
    m_split = new ListAndDetail(list, parts.detail);

    m_summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    tools()->addWidget(m_filter);
    m_banner->addButton(m_check);
    addAll(content(), {m_banner, {m_split, 1}});

    connect(m_filter, &QLineEdit::textChanged, this,
            [this](const QString &text) { m_model->setFilter(text); });
    connect(m_filter, &QLineEdit::returnPressed, this, [this] {
        m_table->setFocus();
        m_table->selectRow(0);
    });
    connect(m_check, &QPushButton::clicked, this, &Page::checkRequested);
    connect(m_banner, &Banner::actionRequested, this, &ListPage::retry);
    connect(parts.detail, &DetailPane::closeRequested, this, [this] { m_table->clearSelection(); });
    connect(&cluster, &Cluster::stateChanged, this, &ListPage::updateState);
}

void ListPage::addTable(const QString &name, TableModel *model, const QString &order)
{
    model->setParent(this);
    auto *table = new DataTable(name + "Table", model);
    table->setContextMenuPolicy(Qt::CustomContextMenu);
    new TableLayout(name, *table, *model, order);
    m_tables << table;
    m_stack->addWidget(table);
    connect(new Placeholder(table->viewport()), &Placeholder::actionRequested, this, &ListPage::clearFilter);
    connect(model, &TableModel::arranged, this, &ListPage::updateState);
    connect(model, &TableModel::arranged, this, &ListPage::selectWanted);
    connect(table, &DataTable::selectionUpdated, this, &ListPage::updateSelection);
    connect(table, &QWidget::customContextMenuRequested, this, [this](const QPoint &at) {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setToolTipsVisible(true);
        menu->addActions(actions());
        menu->popup(m_table->viewport()->mapToGlobal(at));
    });
}

void ListPage::useTable(int index)
{
    m_stack->setCurrentIndex(index);
    m_table = m_tables[index];
    m_model = static_cast<TableModel *>(m_table->model());
    m_placeholder = m_table->findChild<Placeholder *>();
    setFocusProxy(m_table);
    m_filter->setToolTip(
        asToolTip(Tr::tr("Type words, or terms such as state:idle and gpus>0. A minus excludes.\nTerms: %1")
                      .arg(m_model->facetNames().join(", "))));
}

// Each list has terms of its own, so the filter does not come along.
void ListPage::showTable(int index)
{
    if (m_tables[index] == m_table)
        return;
    m_wanted.clear();
    clearFilter();
    m_table->clearSelection();
    useTable(index);
    updateState();
    updateSelection();
}

void ListPage::updateSelection()
{
    const QStringList keys = m_table->selectedKeys();
    showSelection(keys);
    m_split->setDetailVisible(!keys.isEmpty());
    for (QAction *action : actions())
        removeAction(action);
    addActions((keys.isEmpty() ? QList<QAction *>() : m_detail->offers()) + m_table->actions());
}

void ListPage::focusSearch()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void ListPage::open(const Destination &destination)
{
    if (!destination.filter)
        return;
    m_table->clearSelection();
    m_filter->setText(*destination.filter);
}

void ListPage::clearFilter()
{
    m_filter->clear();
}

void ListPage::selectSoon(const QString &key)
{
    m_wanted = {key};
    clearFilter();
    selectWanted();
}

void ListPage::select(const QStringList &keys)
{
    m_wanted = keys;
    if (keys.isEmpty())
        m_table->clearSelection();
    selectWanted();
    if (!m_wanted.isEmpty())
        clearFilter();
}

void ListPage::selectWanted()
{
    if (m_wanted.isEmpty())
        return;
    m_model->reveal(m_wanted.constFirst());
    const auto isListed = [this](const QString &key) { return m_model->rowOf(key) >= 0; };
    if (m_feed.takenAt().isValid() && std::ranges::all_of(m_wanted, isListed))
        m_table->selectKeys(std::exchange(m_wanted, {}));
}

void ListPage::updateBanner()
{
    m_check->setVisible(m_feed.error().has_value());
    if (m_feed.error()) {
        presentFailure(*m_banner, m_feed,
                       m_feed.takenAt().isValid()
                           ? Tr::tr("This list is stale: it was read at %1.").arg(timeText(m_feed.takenAt()))
                           : QString());
    } else if (const int unreadable = m_feed.unreadable(); unreadable > 0) {
        m_banner->present(Tone::Waiting, unreadableRows(unreadable));
    } else if (const auto other = trouble()) {
        m_banner->present(Tone::Waiting, *other);
    } else {
        m_banner->hide();
    }
}

void ListPage::updateState()
{
    updateBanner();
    const std::optional<Error> withheld = secrecy();
    const std::optional<int> total = m_model->totalCount();
    const int shown = m_model->matchCount();
    if (total.value_or(0) == 0 && !m_feed.takenAt().isValid() && m_feed.error())
        m_placeholder->present(Tr::tr("Not known yet"), Tr::tr("The cluster has not answered."));
    else if (withheld)
        m_placeholder->present(withheld->message, withheld->advice);
    else if (!total)
        m_placeholder->presentLoading();
    else if (total == 0)
        m_placeholder->present(emptiness().message, emptiness().advice);
    else if (shown == 0)
        m_placeholder->present(Tr::tr("Nothing matches the filter"), m_model->filterProblem(),
                               Tr::tr("Clear filter"));
    else
        m_placeholder->hide();
    m_count->setText(total && !withheld ? Tr::tr("%L1 of %L2").arg(shown).arg(*total) : QString());
    m_footnote->setText(footnote());
}

} // namespace gresdeck::ui
