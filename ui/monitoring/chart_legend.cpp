#include "monitoring/chart_legend.h"

#include "base/text.h"
#include "base/tr.h"
#include "monitoring/heat_map.h"
#include "monitoring/metric_chart.h"

#include <QPainter>

namespace gresdeck::ui {

ChartLegend::ChartLegend()
{
    setObjectName("legend");
    setFont(ui::font(Type::Caption));
    arrange();
}

void ChartLegend::setPlot(const GpuPlot &plot)
{
    m_entries.clear();
    if (plot.hasBand()) {
        m_entries << Entry{Tr::tr("Median of %L1").arg(plot.gpus.size()), &MetricChart::medianPen}
                  << Entry{Tr::tr("All but outliers"), &MetricChart::bandPen};
    }
    for (const GpuLine &line : plot.lines) {
        m_entries << Entry{oneLine(line.label), [pen = line.pen] { return seriesPen(pen); }};
    }
    if (std::ranges::any_of(plot.heat, [](const HeatRow &row) { return row.excess > 0; }))
        m_entries << Entry{Tr::tr("Outlier"), &HeatMap::outlierPen};
    QStringList texts;
    for (const Entry &entry : std::as_const(m_entries))
        texts << entry.text;
    setAccessibleName(texts.join("; "));
    arrange();
}

void ChartLegend::arrange()
{
    QRect place(space::xs, 0, 0, fontMetrics().height() + 2);
    for (Entry &entry : m_entries) {
        place.setWidth(swatchWidth + fontMetrics().horizontalAdvance(entry.text) + 2);
        if (place.right() >= width() && place.left() > space::xs)
            place.moveTo(space::xs, place.bottom() + 1);
        entry.place = place;
        place.moveLeft(place.right() + space::l);
    }
    setFixedHeight(place.bottom() + 1);
    update();
}

void ChartLegend::resizeEvent(QResizeEvent *)
{
    arrange();
}

void ChartLegend::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    for (const Entry &entry : std::as_const(m_entries)) {
        paintSwatch(painter, entry.place, entry.pen());
        painter.setPen(colours().text);
        painter.drawText(entry.place.adjusted(swatchWidth, 0, 0, 0), Qt::AlignVCenter, entry.text);
    }
}

} // namespace gresdeck::ui
