#pragma once

#include "gpu/live/source.h"

#include <QWidget>

namespace gresdeck::ui {

class ElidedLabel;
class FindingsPanel;
class GpuCharts;
class GpuList;

/// What a source has sent: the charts beside the findings and the table, all with one selection.
class GpuReport : public QWidget
{
public:
    GpuReport();

    /// The source must have samples, and is borrowed until clear().
    void present(const GpuSource &source, std::chrono::milliseconds range);
    void clear();

    GpuCharts *charts() const { return m_charts; }
    FindingsPanel *findings() const { return m_findings; }

private:
    GpuCharts *m_charts;
    FindingsPanel *m_findings;
    GpuList *m_list;
    ElidedLabel *m_origin;
};

} // namespace gresdeck::ui
