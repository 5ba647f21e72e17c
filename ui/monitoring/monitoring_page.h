#pragma once

#include "common/job_picker_page.h"
#include "gpu/live/source.h"
#include "widgets/settle_timer.h"

class QLineEdit;
class QPushButton;

namespace gresdeck::ui {

class Banner;
class FactStrip;
class GpuCharts;
class GpuReport;
class Placeholder;
class Segments;

/// The GPUs of a job, of some nodes or of the fleet: charts, findings and figures. The sampler in the user's
/// own job goes on while another tab is in front. Every other source runs only while the page is seen.
class MonitoringPage : public JobPickerPage
{
    Q_OBJECT

public:
    explicit MonitoringPage(Cluster &cluster);

    void open(const Destination &destination) override;
    bool suits(const slurm::Job &job) const override;

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *) override;

private:
    enum Kind { OfJob, OfNodes, OfFleet };

    void openJob() override;
    void showNoJob(bool isKnown) override;
    bool takesUnasked(const slurm::Job &job) const override { return job.isRunning(); }

    void addTools();
    void addExports();
    void setKind(Kind kind);
    void showKind();
    void openNodes();
    void showNothing(const QString &title, const QString &explanation);
    void chart(const GpuSubject &subject);
    void noticeEnd();
    void resume();
    void askForRange();
    void takeSamples();
    void showProblem();
    bool isPast() const { return m_subject.job && m_subject.job->hasEnded(); }

    GpuSubject m_subject;
    std::unique_ptr<GpuSource> m_source;
    bool m_startsWhenSeen = false;
    SettleTimer m_settle;
    Segments *m_kind;
    QLineEdit *m_nodes;
    Segments *m_range;
    QPushButton *m_unzoom;
    QPushButton *m_export;
    QPushButton *m_toggle;
    Banner *m_banner;
    FactStrip *m_usage;
    QWidget *m_empty;
    Placeholder *m_placeholder;
    GpuReport *m_report;
    GpuCharts *m_charts;
};

} // namespace gresdeck::ui
