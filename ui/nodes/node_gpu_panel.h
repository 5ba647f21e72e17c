#pragma once

#include "gpu/live/node_gpus.h"

#include <QWidget>

namespace gresdeck::ui {

class Banner;
class FactList;
class FigureTable;
class FindingsPanel;

/// One node's GPUs: their figures, their hardware errors, and what is wrong. It samples only while it is on
/// screen.
class NodeGpuPanel : public QWidget
{
    Q_OBJECT

public:
    explicit NodeGpuPanel(Cluster &cluster);

    void setNode(const QString &name);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void showFigures();

    QString m_node;
    NodeGpus m_gpus;

    Banner *m_trouble;
    FindingsPanel *m_findings;
    FigureTable *m_table;
    FactList *m_facts;
};

} // namespace gresdeck::ui
