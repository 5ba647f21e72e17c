#include "pages/nodes_page.h"

#include "base/tr.h"
#include "models/summaries.h"
#include "models/tables.h"
#include "pages/node_pane.h"
#include "widgets/data_table.h"
#include "widgets/node_map.h"

#include <QScrollArea>

namespace gresdeck::ui {

NodesPage::NodesPage(Cluster &cluster)
    : NodesPage(cluster, new TableOf<slurm::Node>(nodeColumns(), searchableText, nodeFacets()),
                new NodePane(cluster), new Card)
{
}

NodesPage::NodesPage(Cluster &cluster, TableOf<slurm::Node> *model, NodePane *pane, QWidget *mapCard)
    : ListPage(cluster, {"nodes", Tr::tr("Filter nodes"), cluster.nodes(), model, pane, mapCard}),
      m_model(model), m_pane(pane), m_mapCard(mapCard), m_map(new NodeMap), m_summary(makeMutedLabel())
{
    table()->setAccessibleName(Tr::tr("Nodes"));
    tools()->addStretch();
    tools()->addWidget(m_summary);

    auto *scroller = new QScrollArea;
    scroller->setWidget(m_map);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->viewport()->setBackgroundRole(QPalette::Base);
    makeLayout<QVBoxLayout>(mapCard, 0, all(space::m))->addWidget(scroller);
    connect(m_map, &NodeMap::heightChanged, scroller,
            [scroller](int height) { scroller->setFixedHeight(std::min(height, scaled(160))); });

    connect(m_map, &NodeMap::selectionRequested, table(), &DataTable::selectKeys);
    connect(pane, &NodePane::shellRequested, this, &Page::shellRequested);
    connect(pane, &NodePane::logsRequested, this,
            [this](const QString &node) { emit navigationRequested({.tab = Tab::Logs, .node = node}); });
    connect(&cluster.nodes(), &Feed::changed, this, &NodesPage::takeSnapshot);
    takeSnapshot();
}

void NodesPage::open(const Destination &destination)
{
    ListPage::open(destination);
    if (!destination.node.isEmpty())
        selectSoon(destination.node);
}

void NodesPage::takeSnapshot()
{
    const auto &nodes = cluster().nodes().snapshot();
    m_model->setSnapshot(nodes);
    m_map->setNodes(nodes);
    m_mapCard->setVisible(nodes && !nodes->rows.empty());
    m_summary->setText(nodes ? summarise(*nodes) : QString());
}

Error NodesPage::emptiness() const
{
    return {.message = Tr::tr("Slurm lists no nodes"),
            .advice = Tr::tr("The site may hide them from ordinary users.")};
}

void NodesPage::showSelection(const QStringList &keys)
{
    m_map->setSelection(keys);
    m_pane->setNodes(cluster().nodes().rows(keys));
}

} // namespace gresdeck::ui
