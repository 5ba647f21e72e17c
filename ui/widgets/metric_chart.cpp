#include "widgets/metric_chart.h"

#include "base/tr.h"

#include <QChartView>
#include <QDateTimeAxis>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>

namespace gresdeck::ui {
namespace {

constexpr int gridSteps = 4;

/// The next value that divides into round steps.
double roundedTop(double highest)
{
    const double step = std::max(highest, 4.0) / gridSteps;
    const double unit = step > 200 ? 50 : step > 25 ? 25 : step > 10 ? 5 : 1;
    return std::ceil(step / unit) * unit * gridSteps;
}

} // namespace

MetricChart::MetricChart(telemetry::Metric metric)
    : m_metric(metric), m_figure(makeLabel({}, Type::Figure)), m_chart(new QChart), m_time(new QDateTimeAxis),
      m_values(new QValueAxis)
{
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({0, space::s, 0, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->addAxis(m_time, Qt::AlignBottom);
    m_chart->addAxis(m_values, Qt::AlignLeft);
    m_time->setGridLineVisible(false);
    m_time->setTickCount(3);
    m_values->setLineVisible(false);
    m_values->setTickCount(gridSteps + 1);
    m_values->setLabelFormat("%.0f");
    for (QAbstractAxis *axis : m_chart->axes()) {
        axis->setLabelsFont(ui::font(Type::Caption));
        axis->setTruncateLabels(false);
    }
    applyColours();

    auto *view = new QChartView(m_chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFocusPolicy(Qt::NoFocus);
    view->setAccessibleName(metricName(metric));
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    view->viewport()->setAutoFillBackground(false);
    view->setBackgroundBrush(Qt::NoBrush);

    auto *heading = makeLayout<QHBoxLayout>(nullptr, space::s, {space::s, 0, space::s, 0});
    heading->addWidget(makeLabel(metricName(metric), Type::Strong));
    heading->addStretch();
    heading->addWidget(m_figure);
    m_figure->setToolTip(asToolTip(Tr::tr("The mean of the charted GPUs, now")));
    auto *layout = makeLayout<QVBoxLayout>(this, 0, all(space::s));
    layout->addLayout(heading);
    layout->addWidget(view, 1);
}

void MetricChart::plot(const QList<Trace> &traces, const QDateTime &from, const QDateTime &to, double ceiling)
{
    qsizetype used = 0;
    for (const Trace &trace : traces) {
        for (const QList<QPointF> &run : trace.runs) {
            QLineSeries *series = seriesAt(used++);
            series->setName(trace.label);
            series->setPen(trace.pen);
            series->setPointsVisible(run.size() == 1);
            series->replace(run);
            ceiling = std::max(ceiling, std::ranges::max(run, {}, &QPointF::y).y());
        }
    }
    while (m_series.size() > used) {
        m_chart->removeSeries(m_series.constLast());
        delete m_series.takeLast();
    }
    m_time->setFormat(from.secsTo(to) > 600 ? QString("HH:mm") : QString("HH:mm:ss"));
    m_time->setRange(from, to);
    m_values->setRange(0, roundedTop(ceiling));
}

void MetricChart::setMean(std::optional<double> value)
{
    m_figure->setText(metricText(m_metric, value));
}

QLineSeries *MetricChart::seriesAt(qsizetype index)
{
    if (index == m_series.size()) {
        QLineSeries *series = m_series.emplace_back(new QLineSeries);
        m_chart->addSeries(series);
        series->attachAxis(m_time);
        series->attachAxis(m_values);
        series->setMarkerSize(2);
    }
    return m_series[index];
}

void MetricChart::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        applyColours();
    Card::changeEvent(event);
}

void MetricChart::applyColours()
{
    for (QAbstractAxis *axis : m_chart->axes()) {
        axis->setLabelsColor(colours().muted);
        axis->setLinePenColor(colours().divider);
        axis->setGridLineColor(colours().divider);
    }
}

} // namespace gresdeck::ui
