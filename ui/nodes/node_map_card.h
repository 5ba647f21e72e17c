#pragma once

#include "base/tr.h"
#include "gpu/live/node_gpus.h"
#include "nodes/node_map.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

namespace gresdeck {
class TableModel;
}

namespace gresdeck::ui {

/// The map with its choices and its legend. It samples GPUs only while they colour it and it is on screen.
class NodeMapCard : public Card
{
    Q_OBJECT

public:
    /// The nodes that the table's filter hides are faded.
    NodeMapCard(Cluster &cluster, const TableModel &table);

    NodeMap *map() const { return m_map; }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void regroup();
    void followView();
    void recolour();

    Cluster &m_cluster;
    NodeGpus m_gpus;
    QComboBox *m_grouping =
        makeChoice("mapGrouping", {Tr::tr("Partition"), Tr::tr("Feature"), Tr::tr("Name")});
    QComboBox *m_colouring = makeChoice("mapColouring", {Tr::tr("State"), Tr::tr("Allocation"),
                                                         Tr::tr("Utilisation"), Tr::tr("Temperature")});
    NodeMap *m_map;
    NodeLegend *m_legend = new NodeLegend;
    ElidedLabel *m_source = new ElidedLabel(Type::Caption, QPalette::PlaceholderText);
    Banner *m_trouble = new Banner("mapTrouble");
    std::optional<QObject> m_request; // Renewing it drops the answer to the one before.
    bool m_isOnScreen = false;
};

} // namespace gresdeck::ui
