#pragma once

#include "common/page.h"
#include "widgets/detail_pane.h"

namespace gresdeck::ui {

class FigureTable;
class NodeSections;

/// The details of the selected nodes, and all that can be done to them.
class NodePane : public DetailPane
{
    Q_OBJECT

public:
    explicit NodePane(Cluster &cluster);

    /// Call it again when the user's permissions have changed.
    void setNodes(const std::vector<slurm::Node> &nodes);

signals:
    void navigationRequested(const gresdeck::ui::Destination &destination);
    void shellRequested(const gresdeck::Place &place);

private:
    void showPod();

    Cluster &m_cluster;
    QString m_shellPod; // Where there is no SSH, the shell opens there.
    QStringList m_names;
    QPushButton *m_ssh;
    QPushButton *m_logs;
    QPushButton *m_chart;
    QPushButton *m_drain;
    QPushButton *m_resume;
    QPushButton *m_reboot;
    QPushButton *m_down;
    QLabel *m_obstacle;
    FigureTable *m_links;
    NodeSections *m_sections;
};

} // namespace gresdeck::ui
