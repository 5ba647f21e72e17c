#pragma once

#include "models/table_model.h"

#include <QTableView>

namespace gresdeck::ui {

/// A sortable table of rows that are selected by key. It formats only the visible cells.
class DataTable : public QTableView
{
    Q_OBJECT

public:
    DataTable(const QString &name, TableModel *model);

    /// In the order shown.
    QStringList selectedKeys() const;
    void selectKeys(const QStringList &keys);

    /// Makes the table a chart's legend: each row starts with a sample of its line, if it has one.
    using LegendPen = std::function<QPen(const QString &key)>;
    void setLegend(LegendPen pen);

    /// These, or with none the usual ones. The first always shows.
    void showColumns(const QList<int> &columns);
    QList<int> shownColumns() const;

    /// As if the user had dragged those columns to those widths, after which none follows the window's.
    void setWidths(const QMap<int, int> &widths);

    /// Returns whether the row is a group.
    bool toggleFold(const QModelIndex &index);

    /// What the visible columns need.
    int naturalWidth() const;

    /// Repaints those of the visible cells whose text has changed with the time of day.
    void tick();

signals:
    /// The selection changed, or the rows under it did.
    void selectionUpdated();
    void columnDragged();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void fitColumns();
    int naturalWidth(int column) const;

    TableModel *m_model;
    LegendPen m_legend;
    QHash<std::pair<int, int>, QString> m_ticked; // What tick() last found, by row and column.
    QString m_anchor;                             // The top row, during an update.
    bool m_isFitting = false;
    bool m_hasUserWidths = false;
};

} // namespace gresdeck::ui
