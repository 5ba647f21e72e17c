#pragma once

#include "cluster/queries.h"
#include "common/pane_sections.h"

namespace gresdeck::ui {

class FigureTable;
class NodeGpuPanel;
class NodeTools;
class WhyPanel;

/// The lower part of the node pane: summary, GPUs, jobs or earlier drains.
class NodeSections : public PaneSections
{
    Q_OBJECT

public:
    explicit NodeSections(Cluster &cluster);

    /// Several have a summary only.
    void setNodes(const std::vector<slurm::Node> &nodes);

signals:
    void jobChosen(const gresdeck::slurm::Job &job);

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Section { Summary, Gpus, Jobs, Drains };

    Section section() const;
    void explain() override;
    void reset() override;
    void load() override;
    void showJobs(const Snapshot<slurm::Job> &jobs);
    void showDrains(const QList<slurm::NodeEvent> &events);

    Cluster &m_cluster;
    std::optional<slurm::Node> m_node;
    Snapshot<slurm::Job> m_listedJobs;
    WhyPanel *m_why;
    FigureTable *m_jobs;
    NodeGpuPanel *m_gpus;
    NodeTools *m_tools;
};

} // namespace gresdeck::ui
