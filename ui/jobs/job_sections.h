#pragma once

#include "cluster/cluster.h"
#include "gpu/usage.h"
#include "logs/job_log.h"
#include "widgets/settle_timer.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace gresdeck::ui {

class Banner;
class FactList;
class NodeTools;
class ScriptEdit;
class Segments;
class WhyPanel;

/// The lower part of the job pane: summary, nodes, steps, script or log. Only the one in view asks the
/// cluster.
class JobSections : public QWidget
{
    Q_OBJECT

public:
    /// `nodeButtons` go beside the job's nodes.
    JobSections(Cluster &cluster, const QWidgetList &nodeButtons);

    /// `row` is the one that is selected, if just one is. `jobs` is what the selection stands for.
    void setJobs(const slurm::Job *row, const std::vector<slurm::Job> &jobs);

    /// Moves the clocks on.
    void tick();

private:
    enum Section { Summary, Nodes, Steps, Script, Log };

    Section section() const;
    void explain();
    void reset();
    void load();
    void loadSection(const slurm::Job &job);
    void followLog(const JobLog &log);
    void showNote(const QString &note);

    /// A handler that shows an error in the banner.
    template <typename T, typename Then>
    Handler<T> orReport(Then then);

    Cluster &m_cluster;
    std::optional<slurm::Job> m_job;
    std::optional<gpu::GpuUsage> m_usage;
    std::optional<slurm::Job> m_diagnosed; // The job, or the task of an array, whose diagnosis is shown.
    QStringList m_dependants;
    std::unique_ptr<QObject> m_requests;
    SettleTimer m_settle;
    Segments *m_choice;
    Banner *m_banner;
    QLabel *m_note;
    WhyPanel *m_why;
    FactList *m_facts;
    QWidget *m_nodeButtons;
    NodeTools *m_tools;
    ScriptEdit *m_script;
    QPlainTextEdit *m_log;
};

} // namespace gresdeck::ui
