#pragma once

#include "gpu/live/source.h"
#include "models/table_model.h"

#include <QWidget>

namespace gresdeck::ui {

class DataTable;
class ElidedLabel;
class FactList;
class FindingsPanel;
class GpuCharts;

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
    QWidget *makeList();
    void showSelection();

    SnapshotPtr<gpu::GpuSample> m_gpus;
    GpuCharts *m_charts;
    FindingsPanel *m_findings;
    ElidedLabel *m_origin;
    TableOf<gpu::GpuSample> *m_model;
    DataTable *m_table;
    ElidedLabel *m_footer;
    FactList *m_facts;
};

} // namespace gresdeck::ui
