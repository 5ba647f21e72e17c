#pragma once

#include "cluster/cluster.h"
#include "common/pane_sections.h"
#include "gpu/usage.h"
#include "logs/job_log.h"

class QPlainTextEdit;

namespace gresdeck::ui {

class NodeTools;
class ScriptEdit;
class WhyPanel;

/// The lower part of the job pane: summary, nodes, steps, script or log.
class JobSections : public PaneSections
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
    void explain() override;
    void reset() override;
    void load() override;
    void loadSection(const slurm::Job &job);
    void followLog(const JobLog &log);

    Cluster &m_cluster;
    std::optional<slurm::Job> m_job;
    std::optional<gpu::GpuUsage> m_usage;
    std::optional<slurm::Job> m_diagnosed; // The job, or the task of an array, whose diagnosis is shown.
    QStringList m_dependants;
    WhyPanel *m_why;
    QWidget *m_nodeButtons;
    NodeTools *m_tools;
    ScriptEdit *m_script;
    QPlainTextEdit *m_log;
};

} // namespace gresdeck::ui
