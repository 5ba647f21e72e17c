#include "nodes/nodes_page.h"

#include "models/summaries.h"
#include "models/tables.h"
#include "nodes/node_actions.h"
#include "nodes/node_map.h"
#include "nodes/node_map_card.h"
#include "nodes/node_pane.h"
#include "slurm/node_plans.h"
#include "widgets/data_table.h"
#include "widgets/layout.h"

namespace gresdeck::ui {

NodesPage::NodesPage(Cluster &cluster)
    : NodesPage(cluster, new TableOf<slurm::Node>(withBriefs(nodeColumns()), searchableText, nodeFacets()),
                new NodePane(cluster))
{
}

NodesPage::NodesPage(Cluster &cluster, TableOf<slurm::Node> *model, NodePane *pane)
    : ListPage(cluster, {"nodes", Tr::tr("Filter nodes"), cluster.nodes(), model, pane,
                         new NodeMapCard(cluster, *model)}),
      m_model(model), m_pane(pane), m_mapCard(findChild<NodeMapCard *>())
{
    table()->setAccessibleName(Tr::tr("Nodes"));
    m_hostlist->setAccessibleName(m_hostlist->placeholderText());
    m_hostlist->setToolTip(
        asToolTip(Tr::tr("Type names and ranges, such as gpu-[01-04,07], and press Enter.")));
    m_hostlist->setFixedWidth(scaled(200));
    addAll(tools(), {m_hostlist, {summary(), 1}, m_partition});

    connect(m_mapCard->map(), &NodeMap::selectionRequested, this, &NodesPage::select);
    connect(m_hostlist, &QLineEdit::returnPressed, this, &NodesPage::selectHostlist);
    connect(m_hostlist, &QLineEdit::textChanged, this, [this] { setHostlistProblem({}); });
    connect(m_partition, &QPushButton::clicked, this, &NodesPage::changePartition);
    connect(pane, &NodePane::shellRequested, this, &Page::shellRequested);
    connect(pane, &NodePane::navigationRequested, this, &Page::navigationRequested);
    connect(&cluster.permissions(), &Permissions::changed, this, &NodesPage::applyPermissions);
    connect(&cluster.nodes(), &Feed::changed, this, &NodesPage::takeSnapshot);
    applyPermissions();
    takeSnapshot();
}

void NodesPage::open(const Destination &destination)
{
    ListPage::open(destination);
    if (!destination.node.isEmpty())
        selectSoon(destination.node);
}

void NodesPage::resizeEvent(QResizeEvent *)
{
    m_mapCard->map()->setMaximumHeight(height() / 3);
}

void NodesPage::takeSnapshot()
{
    const auto &nodes = cluster().nodes().snapshot();
    const bool hasNodes = nodes && !nodes->rows.empty();
    m_model->setSnapshot(nodes);
    m_mapCard->setVisible(hasNodes);
    m_partition->setVisible(hasNodes);
    m_hostlist->setEnabled(hasNodes);
    summary()->setText(nodes ? summarise(*nodes) : QString());
}

void NodesPage::applyPermissions()
{
    setObstacle(m_partition, cluster().permissions().checkNodeChanges());
    updateSelection();
}

// One unknown name selects nothing: acting on a part of a pasted list could pass for acting on all of it.
void NodesPage::selectHostlist()
{
    const auto nodes = slurm::selectNodes(*cluster().nodes().snapshot(), m_hostlist->text());
    select(nodes.map(slurm::namesOf).value_or(QStringList()));
    setHostlistProblem(nodes ? std::nullopt : std::optional(nodes.error()));
}

void NodesPage::setHostlistProblem(std::optional<Error> problem)
{
    m_hostlistProblem = std::move(problem);
    updateState();
}

void NodesPage::changePartition()
{
    QStringList names;
    for (const slurm::Node &node : cluster().nodes().snapshot()->rows)
        names += node.partitions;
    names.sort();
    if (const slurm::Node *selected = cluster().nodes().find(table()->selectedKeys().value(0)))
        names = selected->partitions + names;
    names.removeDuplicates();
    proposePartitionState(cluster(), names, this);
}

Error NodesPage::emptiness() const
{
    return {.message = Tr::tr("Slurm lists no nodes"),
            .advice = Tr::tr("The site may hide them from ordinary users.")};
}

void NodesPage::showSelection(const QStringList &keys)
{
    m_mapCard->map()->setSelection(keys);
    m_pane->setNodes(cluster().nodes().rows(keys));
}

} // namespace gresdeck::ui
