#pragma once

#include "gpu/plot.h"

#include <QPen>
#include <QWidget>

namespace gresdeck::ui {

/// Names the lines and the band that the charts share, in as many rows as it takes.
class ChartLegend : public QWidget
{
public:
    ChartLegend();
    void setPlot(const GpuPlot &plot);

protected:
    void resizeEvent(QResizeEvent *) override;
    void paintEvent(QPaintEvent *) override;

private:
    struct Entry {
        QString text;
        std::function<QPen()> pen; // Asked when painting, since it follows the theme.
        QRect place;
    };

    void arrange();

    QList<Entry> m_entries;
};

} // namespace gresdeck::ui
