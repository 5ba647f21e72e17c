#include "pages/list_page.h"

#include "base/tr.h"
#include "widgets/banner.h"
#include "widgets/data_table.h"
#include "widgets/detail_pane.h"
#include "widgets/placeholder.h"

namespace gresdeck::ui {

ListPage::ListPage(Cluster &cluster, const Parts &parts)
    : Page(cluster), m_feed(parts.feed), m_model(parts.model),
      m_filter(makeSearchField(parts.name + "Filter", parts.filterHint)),
      m_banner(new Banner(parts.name + "Banner")), m_table(new DataTable(parts.name + "Table", parts.model)),
      m_placeholder(new Placeholder(m_table->viewport())), m_count(makeMutedLabel({}, Type::Caption))
{
    m_model->setParent(this);
    auto *card = new Card;
    auto *cardLayout = makeLayout<QVBoxLayout>(card, 0, all(space::xs));
    cardLayout->addWidget(m_table);
    cardLayout->addWidget(makeDivider());
    cardLayout->addWidget(m_count);
    m_count->setContentsMargins(space::s, space::s, space::s, space::xs);

    auto *list = new QWidget;
    auto *listLayout = makeLayout<QVBoxLayout>(list, space::m);
    if (parts.overview)
        listLayout->addWidget(parts.overview);
    listLayout->addWidget(card, 1);
    m_split = new ListAndDetail(list, parts.detail);

    tools()->addWidget(m_filter);
    content()->addWidget(m_banner);
    content()->addWidget(m_split, 1);
    setFocusProxy(m_table);

    connect(m_filter, &QLineEdit::textChanged, m_model, &TableModel::setFilter);
    connect(m_filter, &QLineEdit::returnPressed, this, [this] {
        m_table->setFocus();
        m_table->selectRow(0);
    });
    connect(m_placeholder, &Placeholder::actionRequested, this, &ListPage::clearFilter);
    connect(m_banner, &Banner::actionRequested, &cluster, &Cluster::refresh);
    connect(parts.detail, &DetailPane::closeRequested, m_table, &QTableView::clearSelection);
    connect(m_model, &TableModel::arranged, this, &ListPage::updateState);
    connect(&cluster, &Cluster::stateChanged, this, &ListPage::updateState);
    connect(m_table, &DataTable::selectionUpdated, this, [this] {
        const QStringList keys = m_table->selectedKeys();
        showSelection(keys);
        m_split->setDetailVisible(!keys.isEmpty());
    });
}

void ListPage::focusSearch()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void ListPage::open(const Destination &destination)
{
    if (destination.filter)
        m_filter->setText(*destination.filter);
}

void ListPage::clearFilter()
{
    m_filter->clear();
}

void ListPage::updateState()
{
    const std::optional<int> total = m_model->totalCount();
    if (std::optional<Error> error = m_feed.error()) {
        if (total) {
            const QString time = QLocale().toString(m_feed.takenAt().toLocalTime(), QLocale::ShortFormat);
            error->message =
                Tr::tr("This list is stale: it was read at %1.").arg(time) + u' ' + error->message;
        }
        const bool isConnecting = cluster().state() == Cluster::State::Connecting;
        m_banner->present(total ? Tone::Waiting : Tone::Failed, *error,
                          isConnecting ? QString() : retryText(*error));
    } else if (const int unreadable = m_feed.unreadable(); unreadable > 0) {
        m_banner->present(Tone::Waiting, {.message = Tr::tr("%n row(s) of Slurm's answer could not be read.",
                                                            nullptr, unreadable)});
    } else {
        m_banner->hide();
    }

    const int shown = m_model->rowCount();
    if (!total && m_feed.error())
        m_placeholder->present(Tr::tr("Not known yet"), Tr::tr("The cluster has not answered."));
    else if (!total)
        m_placeholder->presentLoading();
    else if (total == 0)
        m_placeholder->present(emptiness().message, emptiness().advice);
    else if (shown == 0)
        m_placeholder->present(Tr::tr("Nothing matches the filter"), {}, Tr::tr("Clear filter"));
    else
        m_placeholder->hide();
    m_count->setText(total ? Tr::tr("%L1 of %L2").arg(shown).arg(*total) : QString());
}

} // namespace gresdeck::ui
