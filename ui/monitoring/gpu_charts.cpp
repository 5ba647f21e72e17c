#include "monitoring/gpu_charts.h"

#include "base/async.h"
#include "base/text.h"
#include "base/tr.h"
#include "monitoring/heat_map.h"
#include "monitoring/metric_chart.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QGridLayout>
#include <QLineSeries>
#include <QPainter>

namespace gresdeck::ui {
namespace {

constexpr int heatRow = 1 + (gpu::allMetrics.size() + 1) / 2;

} // namespace

/// Names the lines and the band that several charts share, in as many rows as it takes. It is the legend of a
/// chart whose series have no points.
class ChartLegend : public QChartView
{
public:
    ChartLegend();
    void setPlot(const std::shared_ptr<const GpuPlot> &plot);

protected:
    bool event(QEvent *event) override;

private:
    void fit();

    std::shared_ptr<const GpuPlot> m_plot;
    QList<std::pair<QString, QPen>> m_entries;
};

ChartLegend::ChartLegend()
{
    setObjectName("legend");
    setFocusPolicy(Qt::NoFocus);
    setInteractive(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    viewport()->setAutoFillBackground(false);
    chart()->setBackgroundVisible(false);
    chart()->setMinimumSize(1, 1); // The view would otherwise keep room for a plot.
    QLegend *legend = chart()->legend();
    legend->detachFromChart(); // Only then does it wrap.
    legend->setMarkerShape(QLegend::MarkerShapeFromSeries);
    legend->setFont(ui::font(Type::Caption));
    legend->layout()->setContentsMargins(0, 0, 0, 0);
}

void ChartLegend::setPlot(const std::shared_ptr<const GpuPlot> &plot)
{
    m_plot = plot;
    if (!m_plot)
        return;
    QList<std::pair<QString, QPen>> entries;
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
        setPlot(m_plot);
    else if (event->type() == QEvent::Resize)
        fit();
    return isHandled;
}

GpuCharts::GpuCharts() : m_legend(new ChartLegend), m_heat(new HeatMap)
{
    auto *grid = makeLayout<QGridLayout>(this, space::s);
    grid->addWidget(m_legend, 0, 0, 1, 2);
    for (const gpu::Metric metric : gpu::allMetrics) {
        grid->addWidget(m_views.emplace_back(new MetricChart(metric)), 1 + int(metric) / 2, int(metric) % 2);
        grid->setColumnStretch(int(metric) % 2, 1);
        grid->setRowStretch(1 + int(metric) / 2, 1);
    }
    grid->addWidget(m_views.emplace_back(m_heat), heatRow, 0, 1, 2);
    m_heat->hide();

    for (TimeView *view : std::as_const(m_views)) {
        view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        for (TimeView *other : std::as_const(m_views))
            connect(view, &TimeView::pointed, other, &TimeView::setCrosshair);
        connect(view, &TimeView::spanRequested, this, &GpuCharts::zoom);
        connect(view, &TimeView::resetRequested, this, &GpuCharts::resetZoom);
        connect(view, &TimeView::outdated, this, &GpuCharts::replot);
    }
    connect(m_heat, &HeatMap::gpuChosen, this, &GpuCharts::gpuChosen);
}

void GpuCharts::present(const gpu::GpuHistory &history, const SnapshotPtr<gpu::GpuSample> &latest,
                        const TimeSpan &whole)
{
    m_history = &history;
    m_request.latest = latest;
    // While zoomed, a source may hold only the part in view. The way back out stays open.
    const bool follows = !isZoomed();
    m_whole = {follows ? whole.from : m_whole.from, follows ? whole.to : std::max(whole.to, m_whole.to)};
    // The views move on once the new plot is there, and so are drawn only once.
    if (follows)
        m_request.span = whole;
    replot();
}

void GpuCharts::clear()
{
    m_history = nullptr;
    m_work.reset();
    m_request = {};
    m_whole = {};
    showPlot({});
}

void GpuCharts::showPlot(const std::shared_ptr<const GpuPlot> &plot)
{
    m_plot = plot;
    m_legend->setPlot(plot);
    for (TimeView *view : std::as_const(m_views))
        view->setPlot(plot, m_request.span);
}

void GpuCharts::setChosen(const QStringList &keys)
{
    if (std::exchange(m_request.chosen, keys) != keys)
        replot();
}

void GpuCharts::zoom(const TimeSpan &span)
{
    m_request.span = span.within(m_whole);
    showPlot(m_plot);
    replot();
    emit zoomed();
}

QWidget *GpuCharts::legend() const
{
    return m_legend;
}

QPen GpuCharts::penOf(const QString &key) const
{
    const QList<GpuLine> lines = m_plot ? m_plot->lines : QList<GpuLine>();
    const auto line = std::ranges::find(lines, key, &GpuLine::key);
    return line == lines.end() ? QPen(Qt::NoPen) : seriesPen(line->pen);
}

QImage GpuCharts::picture(const QString &caption)
{
    constexpr int sharpness = 2;
    const QPoint legend(space::l, space::l + scaled(metrics::row));
    const int legendRoom = isAncestorOf(m_legend) ? 0 : m_legend->height() + space::s;
    const QMargins margins(space::l, legend.y() + legendRoom, space::l, space::l);
    QImage image(size().grownBy(margins) * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    image.fill(colours().canvas);
    QPainter painter(&image);
    painter.setFont(ui::font(Type::Strong));
    painter.setPen(colours().text);
    painter.drawText(QRect(space::l, space::l, width(), scaled(metrics::row)), 0,
                     painter.fontMetrics().elidedText(oneLine(caption), Qt::ElideMiddle, width()));
    if (legendRoom > 0)
        m_legend->QWidget::render(&painter, legend, {}, QWidget::DrawChildren);
    render(&painter, {margins.left(), margins.top()}, {}, QWidget::DrawChildren);
    painter.end();
    return image;
}

void GpuCharts::replot()
{
    m_isOutdated = m_work != nullptr;
    if (m_isOutdated || !m_history)
        return;
    m_request.heatMetric = m_heat->shownMetric();
    m_request.width = m_views.constFirst()->area().width();
    m_request.mostHeatRows = m_heat->capacity();
    m_work = std::make_unique<QObject>();
    compute([history = *m_history, request = m_request] { return plotGpus(history, request); }, m_work.get(),
            std::bind_front(&GpuCharts::take, this));
}

void GpuCharts::take(GpuPlot plot)
{
    m_work.release()->deleteLater();
    showPlot(std::make_shared<const GpuPlot>(std::move(plot)));
    m_heat->setVisible(m_plot->hasBand());
    qobject_cast<QGridLayout *>(layout())->setRowStretch(heatRow, m_plot->hasBand() ? 1 : 0);
    emit plotted();
    if (m_isOutdated)
        replot();
}

void drawCharts(const gpu::GpuHistory &history, const QString &caption, QWidget *context,
                const std::function<void(const QImage &)> &then)
{
    auto *charts = new GpuCharts;
    charts->setParent(context, Qt::Window);
    charts->setAttribute(Qt::WA_DontShowOnScreen);
    charts->resize(scaled(1100), scaled(600));
    charts->show();
    const auto kept = std::make_shared<const gpu::GpuHistory>(history);
    const auto draw = [charts, kept, caption, then] {
        charts->layout()->activate();
        const QImage picture = charts->picture(caption);
        charts->clear();
        charts->deleteLater();
        then(picture);
    };
    QObject::connect(charts, &GpuCharts::plotted, context, draw, Qt::SingleShotConnection);
    charts->present(*kept, std::make_shared<const Snapshot<gpu::GpuSample>>(history.latest()),
                    spanOf(history, gpu::GpuHistory::span));
}

} // namespace gresdeck::ui
