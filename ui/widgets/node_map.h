#pragma once

#include "slurm/node.h"

#include <QSet>
#include <QWidget>

namespace gresdeck::ui {

/// Every node as one cell, a row of them for each partition. Cells shrink as the cluster grows.
class NodeMap : public QWidget
{
    Q_OBJECT

public:
    NodeMap();

    void setNodes(SnapshotPtr<slurm::Node> nodes);
    void setSelection(const QStringList &names);

signals:
    /// A click selects one node, a drag a run of them, and Ctrl adds to the selection.
    void selectionRequested(const QStringList &names);
    void heightChanged(int height);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    struct Cell {
        QRect area;
        const slurm::Node *node;
    };
    struct Caption {
        QRect area;
        QString text;
    };

    void arrange();
    qsizetype cellAt(QPoint position) const;

    SnapshotPtr<slurm::Node> m_nodes;
    QList<Cell> m_cells;
    QList<Caption> m_captions;
    QSet<QString> m_selection;
    QSet<QString> m_keptSelection;
    qsizetype m_anchor = -1;
};

} // namespace gresdeck::ui
