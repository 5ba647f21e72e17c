#pragma once

#include "diagnosis/findings_panel.h"
#include "gpu/live/node_gpus.h"
#include "widgets/banner.h"
#include "widgets/detail_pane.h"

#include <QWidget>

namespace gresdeck::ui {

class FigureTable;

/// One node's GPUs: their figures, their hardware errors, and what is wrong. It samples only while it is on
/// screen.
class NodeGpuPanel : public QWidget
{
    Q_OBJECT

public:
    explicit NodeGpuPanel(Cluster &cluster);

    void setNode(const QString &name);

protected:
    void showEvent(QShowEvent *) override { m_gpus.follow({m_node}); }
    void hideEvent(QHideEvent *) override { m_gpus.follow({}); }

private:
    void showFigures();

    QString m_node;
    NodeGpus m_gpus;

    Banner *m_trouble = new Banner("nodeGpuTrouble");
    FindingsPanel *m_findings = new FindingsPanel;
    FigureTable *m_table;
    FactList *m_facts = new FactList;
};

} // namespace gresdeck::ui
