#pragma once

#include "telemetry/gpu_sample.h"
#include "widgets/controls.h"

class QChart;
class QDateTimeAxis;
class QLineSeries;
class QValueAxis;

namespace gresdeck::ui {

/// One metric over time, under its current mean.
class MetricChart : public Card
{
    Q_OBJECT

public:
    explicit MetricChart(telemetry::Metric metric);

    /// One GPU's line, in pieces between its gaps.
    struct Trace {
        QString label;
        QPen pen;
        QList<QList<QPointF>> runs;
    };

    /// The value axis runs from zero to `ceiling`, or further if a line does.
    void plot(const QList<Trace> &traces, const QDateTime &from, const QDateTime &to, double ceiling);
    void setMean(std::optional<double> value);

protected:
    void changeEvent(QEvent *event) override;

private:
    QLineSeries *seriesAt(qsizetype index);
    void applyColours();

    telemetry::Metric m_metric;
    QLabel *m_figure;
    QChart *m_chart;
    QDateTimeAxis *m_time;
    QValueAxis *m_values;
    QList<QLineSeries *> m_series;
};

} // namespace gresdeck::ui
