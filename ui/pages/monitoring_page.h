#pragma once

#include "cluster/gpu_monitor.h"
#include "models/table_model.h"
#include "pages/job_page.h"

class QPushButton;

namespace gresdeck::ui {

class Banner;
class DataTable;
class ElidedLabel;
class MetricChart;
class Placeholder;
class Segments;

/// Four charts of a job's GPUs, beside a table that is their legend. Sampling goes on while another tab
/// is in front, and ends when another job is chosen or the user stops it.
class MonitoringPage : public JobPage
{
    Q_OBJECT

public:
    explicit MonitoringPage(Cluster &cluster);

protected:
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void openJob() override;
    void showNoJob(bool isKnown) override;
    QWidget *makeLegend();
    void resume();
    void takeSamples();
    void plot();

    std::unique_ptr<GpuMonitor> m_monitor;
    SnapshotPtr<telemetry::GpuSample> m_latest;
    QHash<QString, qsizetype> m_penIndex; // Of the charted GPUs.
    TableOf<telemetry::GpuSample> *m_model;
    Segments *m_range;
    QPushButton *m_toggle;
    ElidedLabel *m_source;
    Banner *m_banner;
    QWidget *m_board;
    QWidget *m_empty;
    Placeholder *m_placeholder;
    DataTable *m_table;
    ElidedLabel *m_footer;
    QList<MetricChart *> m_charts;
};

} // namespace gresdeck::ui
