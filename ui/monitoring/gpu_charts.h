#pragma once

#include "gpu/plot.h"

#include <QWidget>

namespace gresdeck::ui {

class ChartLegend;
class HeatMap;
class TimeView;

/// A chart for each metric and a heat map, with one legend, one crosshair and one zoom.
class GpuCharts : public QWidget
{
    Q_OBJECT

public:
    GpuCharts();

    /// Call it again when the history has grown. It is borrowed until clear(). `whole` is what shows
    /// without a zoom.
    void present(const gpu::GpuHistory &history, const SnapshotPtr<gpu::GpuSample> &latest,
                 const TimeSpan &whole);
    void clear();
    void setChosen(const QStringList &keys);

    const TimeSpan &span() const { return m_request.span; }
    bool isZoomed() const { return span() != m_whole; }
    void resetZoom() { zoom(m_whole); }

    /// It lies above the charts, unless it is put elsewhere.
    QWidget *legend() const;

    /// That of the GPU's line, if it has one.
    QPen penOf(const QString &key) const;

    /// The charts as they are now, beneath the caption and the legend.
    QImage picture(const QString &caption);

signals:
    void gpuChosen(const QString &key);
    void zoomed();
    void plotted();

private:
    void zoom(const TimeSpan &span);
    void replot();
    void take(GpuPlot plot);
    void showPlot(const std::shared_ptr<const GpuPlot> &plot);

    const gpu::GpuHistory *m_history = nullptr;
    PlotRequest m_request;
    TimeSpan m_whole;
    std::shared_ptr<const GpuPlot> m_plot;
    std::unique_ptr<QObject> m_work; // One plot is worked out at a time…
    bool m_isOutdated = false;       // …and then the next, if anything has changed since.
    ChartLegend *m_legend;
    HeatMap *m_heat;
    QList<TimeView *> m_views;
};

/// Makes GpuCharts::picture() of a whole history, off the screen.
void drawCharts(const gpu::GpuHistory &history, const QString &caption, QWidget *context,
                const std::function<void(const QImage &)> &then);

} // namespace gresdeck::ui
