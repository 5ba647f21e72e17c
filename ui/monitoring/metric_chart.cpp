#include "monitoring/metric_chart.h"

#include "base/text.h"
#include "base/tr.h"

#include <QPainter>

namespace gresdeck::ui {
namespace {

void paintRun(QPainter &painter, const QPolygonF &run, const QPen &pen)
{
    painter.setPen(pen);
    painter.setBrush(pen.color());
    if (run.size() == 1)
        return painter.drawEllipse(run.constFirst(), 1, 1);
    if (pen.style() != Qt::SolidLine)
        return painter.drawPolyline(run);
    // Many times as quick as one outline that keeps crossing itself.
    for (qsizetype at = 1; at < run.size(); ++at)
        painter.drawLine(run[at - 1], run[at]);
}

} // namespace

MetricChart::MetricChart(gpu::Metric metric) : m_metric(metric)
{
    setObjectName("chart" + QString::number(int(metric)));
    setAccessibleName(metricName(metric));
    setMinimumSize(scaled(200), scaled(120));
}

QPen MetricChart::medianPen()
{
    return {colours().text, 1.5};
}

QPen MetricChart::bandPen()
{
    return {tinted(colours().of(Tone::Busy), 0.35), 9};
}

QMargins MetricChart::margins() const
{
    return {fontMetrics().horizontalAdvance("1000") + space::m, scaled(42), space::l, space::s};
}

MetricChart::Place MetricChart::placer() const
{
    return [area = area(), span = span(), top = plot()->of(m_metric).top](double time, double value) {
        return QPointF(area.left() + span.shareOf(time) * area.width(),
                       area.bottom() + 0.5 - value / top * (area.height() - 1));
    };
}

void MetricChart::paintData(QPainter &painter) const
{
    const MetricPlot &data = plot()->of(m_metric);
    const Place place = placer();
    const int lineHeight = fontMetrics().height();
    const int steps = area().height() > 6 * lineHeight ? 4 : 2;
    QLocale numbers;
    numbers.setNumberOptions(QLocale::OmitGroupSeparator); // The margin holds four digits.
    painter.setPen(colours().muted);
    for (int step = 0; step <= steps; ++step) {
        const double value = data.top * step / steps;
        const int y = int(place(0, value).y());
        painter.fillRect(area().left(), y, area().width(), 1, colours().divider);
        painter.drawText(QRect(0, y - lineHeight / 2, area().left() - 6, lineHeight), Qt::AlignRight,
                         numbers.toString(value));
    }

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(area() + all(2));
    if (plot()->hasBand())
        paintBand(painter);
    for (qsizetype line = 0; line < data.runs.size(); ++line) {
        for (QPolygonF run : data.runs[line]) {
            for (QPointF &point : run)
                point = place(point.x(), point.y());
            paintRun(painter, run, seriesPen(plot()->lines[line].pen));
        }
    }
}

void MetricChart::paintBand(QPainter &painter) const
{
    const std::vector<Spread> &band = plot()->of(m_metric).spreads;
    const Place place = placer();
    QPolygonF median, outline;
    for (size_t column = 0; column <= band.size(); ++column) {
        if (column < band.size() && !std::isnan(band[column].median)) {
            const double time = plot()->endOf(int(column));
            median << place(time, band[column].median);
            outline.append(place(time, band[column].high));
            outline.prepend(place(time, band[column].low));
        } else if (!median.isEmpty()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(bandPen().color());
            painter.drawPolygon(std::exchange(outline, {}));
            paintRun(painter, std::exchange(median, {}), medianPen());
        }
    }
}

void MetricChart::paintOverlay(QPainter &painter) const
{
    const QRect heading(space::l, space::xs, width() - 2 * space::l, scaled(30));
    std::optional<double> figure = plot()->of(m_metric).lastMean;
    if (crosshair()) {
        const auto spread = plot()->spreadAt(m_metric, *crosshair());
        figure = spread ? std::optional<double>(spread->mean) : std::nullopt;
    }
    QRect name, value;
    painter.setPen(colours().text);
    painter.setFont(ui::font(Type::Strong));
    painter.drawText(heading, Qt::AlignVCenter, metricName(m_metric), &name);
    painter.setFont(ui::font(Type::Figure));
    painter.drawText(heading, Qt::AlignVCenter | Qt::AlignRight, metricText(m_metric, figure), &value);

    const QString note = Tr::tr("mean");
    const int left = value.left() - space::s - fontMetrics().horizontalAdvance(note);
    if (figure && plot()->gpus.size() > 1 && left > name.right() + space::m) {
        const int baseline = value.top() + painter.fontMetrics().ascent();
        painter.setPen(colours().muted);
        painter.setFont(font());
        painter.drawText(left, baseline, note);
    }
}

QList<TimeView::Reading> MetricChart::readingsAt(qint64 time) const
{
    QList<Reading> readings;
    if (const auto spread = plot()->spreadAt(m_metric, time); spread && plot()->hasBand()) {
        readings << Reading{Tr::tr("Median"), metricText(m_metric, spread->median), medianPen()}
                 << Reading{{},
                            Tr::tr("%1 to %2")
                                .arg(metricText(m_metric, spread->low), metricText(m_metric, spread->high)),
                            bandPen()};
    }
    for (const GpuLine &line : plot()->lines)
        readings << Reading{line.label, metricText(m_metric, line.at(m_metric, time)), seriesPen(line.pen)};
    return readings;
}

} // namespace gresdeck::ui
