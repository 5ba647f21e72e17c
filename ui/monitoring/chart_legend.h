#pragma once

#include "gpu/plot.h"

#include <QChartView>

namespace gresdeck::ui {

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
    using Entries = QList<std::pair<QString, QPen>>;

    void fill();
    void fit();

    std::shared_ptr<const GpuPlot> m_plot;
    Entries m_entries;
};

} // namespace gresdeck::ui
