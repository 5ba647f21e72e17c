#include "nodes/node_map_card.h"

#include "models/table_model.h"
#include "widgets/layout.h"

#include <QComboBox>

namespace gresdeck::ui {

NodeMapCard::NodeMapCard(Cluster &cluster, const TableModel &table)
    : m_cluster(cluster), m_gpus(cluster),
      m_map(new NodeMap([&table](const QString &name) { return table.rowOf(name) >= 0; }))
{
    auto *choices = makeLayout<QHBoxLayout>(nullptr, space::s);
    for (const auto &[choice, title] :
         {std::pair(m_grouping, Tr::tr("Group by")), std::pair(m_colouring, Tr::tr("Colour by"))}) {
        choice->setAccessibleName(title);
        addAll(choices, {makeMutedLabel(title), choice});
        choices->addSpacing(space::s);
    }
    choices->addWidget(m_source, 1);
    makeColumn(this, space::s, {choices, m_trouble, m_map, m_legend}, all(space::m));

    connect(m_grouping, &QComboBox::currentIndexChanged, this, &NodeMapCard::regroup);
    connect(m_colouring, &QComboBox::currentIndexChanged, this, &NodeMapCard::followView);
    connect(m_colouring, &QComboBox::currentIndexChanged, this, &NodeMapCard::recolour);
    connect(m_map, &NodeMap::viewChanged, this, &NodeMapCard::followView);
    connect(m_trouble, &Banner::actionRequested, &m_gpus, &NodeGpus::retry);
    connect(&m_gpus, &NodeGpus::changed, this, &NodeMapCard::recolour);
    connect(&cluster.nodes(), &Feed::changed, this, &NodeMapCard::regroup);
    recolour();
}

// These also come when the window is minimised, which isVisible() does not tell.
void NodeMapCard::showEvent(QShowEvent *)
{
    m_isOnScreen = true;
    regroup();
}

void NodeMapCard::hideEvent(QHideEvent *)
{
    m_isOnScreen = false;
    followView();
}

void NodeMapCard::regroup()
{
    if (!m_isOnScreen)
        return;
    compute([nodes = m_cluster.nodes().snapshot(),
             grouping = Grouping(m_grouping->currentIndex())] { return groupNodes(nodes, grouping); },
            &m_request.emplace(), [this](const NodeGroups &groups) { m_map->setGroups(groups); });
}

void NodeMapCard::followView()
{
    QSet<QString> names;
    if (m_isOnScreen && needsSamples(Colouring(m_colouring->currentIndex()))) {
        for (const slurm::Node *node : m_map->nodesInView()) {
            if (node->gpusTotal != 0 && !node->marks.contains(u'~')) // Not powered off.
                names << node->name;
        }
    }
    m_gpus.follow(names.values());
}

void NodeMapCard::recolour()
{
    const auto colouring = Colouring(m_colouring->currentIndex());
    m_map->setShades(NodeShades(colouring, m_gpus.latest()));
    m_legend->setEntries(m_map->shades().legend());
    const GpuSource *source = m_gpus.source();
    m_source->setText(source ? Tr::tr("Source: %1").arg(source->name()) : QString());
    m_trouble->offerRetry(m_gpus.trouble());
}

} // namespace gresdeck::ui
