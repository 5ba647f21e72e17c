#pragma once

#include "monitoring/time_view.h"

namespace gresdeck::ui {

/// One metric over time, under the mean of all GPUs at the crosshair or else at the end.
class MetricChart : public TimeView
{
    Q_OBJECT

public:
    explicit MetricChart(gpu::Metric metric);
    gpu::Metric shownMetric() const { return m_metric; }

    static QPen medianPen();
    static QPen bandPen();

private:
    QMargins margins() const override;
    void paintData(QPainter &painter) const override;
    void paintOverlay(QPainter &painter) const override;
    QList<Reading> readingsAt(qint64 time) const override;
    void paintBand(QPainter &painter) const;
    using Place = std::function<QPointF(double time, double value)>;
    Place placer() const;

    gpu::Metric m_metric;
};

} // namespace gresdeck::ui
