#pragma once

#include "monitoring/time_view.h"

namespace gresdeck::ui {

/// Every GPU over time, in rows that each show the worst of their GPUs.
class HeatMap : public TimeView
{
    Q_OBJECT

public:
    HeatMap();

    static QPen outlierPen();

    gpu::Metric shownMetric() const { return gpu::Metric(m_metric->current()); }

    /// How many rows fit, if each is to be seen and hit.
    int capacity() const;
    QRect rowArea(int row) const;

signals:
    void gpuChosen(const QString &key);

protected:
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void paintData(QPainter &painter) const override;
    void paintOverlay(QPainter &painter) const override;
    QList<Reading> readingsAt(qint64 time) const override;
    void click(const QPoint &at) override;
    void paintLabels(QPainter &painter) const;
    int rowCount() const { return plot() ? int(plot()->heat.size()) : 0; }
    int rowAt(const QPoint &at) const;
    int currentRow() const;
    void moveTo(int row);
    void choose(int row, std::optional<qint64> time);

    Segments *m_metric;
    std::optional<int> m_row; // Under the pointer, or where the keys have led.
};

} // namespace gresdeck::ui
