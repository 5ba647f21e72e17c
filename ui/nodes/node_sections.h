#pragma once

#include "cluster/queries.h"
#include "common/node_tools.h"
#include "common/pane_sections.h"
#include "diagnosis/why_panel.h"
#include "nodes/node_gpu_panel.h"

namespace gresdeck::ui {

class FigureTable;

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
    void showEvent(QShowEvent *) override { m_settle.start(); }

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
    WhyPanel *m_why = new WhyPanel(m_cluster, this);
    FigureTable *m_jobs;
    NodeGpuPanel *m_gpus = new NodeGpuPanel(m_cluster);
    NodeTools *m_tools = new NodeTools(m_cluster);
};

} // namespace gresdeck::ui
