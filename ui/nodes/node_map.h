#pragma once

#include "models/node_shades.h"

#include <QAbstractScrollArea>
#include <QSet>

#include <span>

namespace gresdeck::ui {

/// Every node as one cell, in rows for each group. Cells shrink as the cluster grows, and only those in view
/// cost anything.
class NodeMap : public QAbstractScrollArea
{
    Q_OBJECT

public:
    /// Nodes that are not `isListed` are faded.
    explicit NodeMap(std::function<bool(const QString &name)> isListed);

    void setGroups(NodeGroups groups);
    void setShades(NodeShades shades);
    const NodeShades &shades() const { return m_shades; }
    void setSelection(const QStringList &names);

    /// One that is in several groups may be there several times.
    std::vector<const slurm::Node *> nodesInView() const;

    QSize sizeHint() const override { return {0, m_height}; }
    QSize minimumSizeHint() const override;

signals:
    /// A click or an arrow selects one node, a drag or Shift a run of them, and Ctrl adds or removes one.
    void selectionRequested(const QStringList &names);
    void viewChanged();

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    /// Cells are numbered on through all the groups.
    struct Row {
        int top = 0;
        int first = 0;
        int count = 0;
        std::optional<QString> caption;
    };

    void arrange();
    int rowAt(int y) const;
    int rowOf(int cell) const;
    std::span<const Row> rowsInView() const;
    int cellAt(QPoint position) const;
    QRect areaOf(const Row &row, int cell) const;
    int cellAfter(int key) const;
    void revealSelection();
    void moveTo(int cell);
    void choose(Qt::KeyboardModifiers modifiers);

    std::function<bool(const QString &)> m_isListed;
    NodeGroups m_groups;
    NodeShades m_shades;
    std::vector<const slurm::Node *> m_cells;
    std::vector<Row> m_rows;
    int m_left = 0;
    int m_size = 0;
    int m_step = 1;
    int m_height = 0;
    QSet<QString> m_selection;
    QSet<QString> m_keptSelection;
    std::optional<QPoint> m_pressedAt;
    int m_anchor = 0;
    int m_cursor = 0;
};

/// What the map's shades mean.
class NodeLegend : public QWidget
{
public:
    NodeLegend();
    void setEntries(const QList<std::pair<Shade, QString>> &entries);

protected:
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override;

private:
    int widthOf(const QString &text) const;
    int lineHeight() const;

    /// Flows the entries into as many lines as they need.
    void arrange();

    QList<std::pair<Shade, QString>> m_entries;
    QList<QPoint> m_places;
    int m_room = QWIDGETSIZE_MAX; // Until it is shown, its width means nothing.
};

} // namespace gresdeck::ui
