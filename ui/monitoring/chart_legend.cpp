#include "monitoring/chart_legend.h"

#include "base/text.h"
#include "base/tr.h"
#include "monitoring/heat_map.h"
#include "monitoring/metric_chart.h"

#include <QGraphicsLayout>
#include <QLineSeries>

namespace gresdeck::ui {

ChartLegend::ChartLegend()
{
    setObjectName("legend");
    setFocusPolicy(Qt::NoFocus);
    setInteractive(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    viewport()->setAutoFillBackground(false);
    chart()->setBackgroundVisible(false);
    QLegend *legend = chart()->legend();
    legend->detachFromChart(); // Only then does it wrap.
    legend->setMarkerShape(QLegend::MarkerShapeFromSeries);
    legend->setFont(ui::font(Type::Caption));
    legend->layout()->setContentsMargins(0, 0, 0, 0);
}

void ChartLegend::setPlot(const std::shared_ptr<const GpuPlot> &plot)
{
    m_plot = plot;
    fill();
}

void ChartLegend::fill()
{
    if (!m_plot)
        return;
    Entries entries;
    if (m_plot->hasBand()) {
        entries.emplace_back(Tr::tr("Median of %L1").arg(m_plot->gpus.size()), MetricChart::medianPen());
        entries.emplace_back(Tr::tr("Range without outliers"), MetricChart::bandPen());
    }
    for (const GpuLine &line : m_plot->lines)
        entries.emplace_back(oneLine(line.label), seriesPen(line.pen));
    if (std::ranges::any_of(m_plot->heat, [](const HeatRow &row) { return row.excess > 0; }))
        entries.emplace_back(Tr::tr("Outlier"), HeatMap::outlierPen());
    if (std::exchange(m_entries, entries) == entries)
        return;

    chart()->removeAllSeries();
    chart()->legend()->setLabelColor(colours().text);
    QStringList names;
    for (auto &[name, pen] : entries) {
        auto *series = new QLineSeries;
        series->setName(name.toHtmlEscaped());
        pen.setCapStyle(Qt::FlatCap);
        series->setPen(pen);
        chart()->addSeries(series);
        names << name;
    }
    setAccessibleName(names.join("; "));
    fit();
}

void ChartLegend::fit()
{
    QLegend *legend = chart()->legend();
    legend->setGeometry(0, 0, width(), scaled(400));
    legend->layout()->invalidate();
    legend->layout()->activate();
    setFixedHeight(qCeil(legend->childrenBoundingRect().bottom()));
}

bool ChartLegend::event(QEvent *event)
{
    const bool isHandled = QChartView::event(event);
    if (event->type() == QEvent::PaletteChange)
        fill();
    else if (event->type() == QEvent::Resize)
        fit();
    return isHandled;
}

} // namespace gresdeck::ui
