#pragma once

#include "pages/list_page.h"

namespace gresdeck::ui {

class NodeMap;
class NodePane;

class NodesPage : public ListPage
{
    Q_OBJECT

public:
    explicit NodesPage(Cluster &cluster);

    void open(const Destination &destination) override;

private:
    NodesPage(Cluster &cluster, TableOf<slurm::Node> *model, NodePane *pane, QWidget *mapCard);

    Error emptiness() const override;
    void showSelection(const QStringList &keys) override;
    void takeSnapshot();

    TableOf<slurm::Node> *m_model;
    NodePane *m_pane;
    QWidget *m_mapCard;
    NodeMap *m_map;
    QLabel *m_summary;
};

} // namespace gresdeck::ui
