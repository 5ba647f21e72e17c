#pragma once

#include "cluster/access.h"
#include "widgets/detail_pane.h"

namespace gresdeck::ui {

class NodeTools;

/// The details of the selected nodes, with Drain, Resume and SSH.
class NodePane : public DetailPane
{
    Q_OBJECT

public:
    explicit NodePane(Cluster &cluster);

    void setNodes(const std::vector<slurm::Node> &nodes);

signals:
    void logsRequested(const QString &node);
    void shellRequested(const gresdeck::Place &place);

private:
    void showOne(const slurm::Node &node);
    void showMany(const std::vector<slurm::Node> &nodes);

    Cluster &m_cluster;
    QStringList m_names;
    QPushButton *m_ssh;
    QPushButton *m_resume;
    QPushButton *m_logs;
    NodeTools *m_tools;
    FactList *m_facts;
};

} // namespace gresdeck::ui
