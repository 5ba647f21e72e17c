#pragma once

#include "pages/page.h"
#include "widgets/detail_pane.h"

namespace gresdeck::ui {

class NodeSections;

/// The details of the selected nodes, and all that can be done to them.
class NodePane : public DetailPane
{
    Q_OBJECT

public:
    explicit NodePane(Cluster &cluster);

    void setNodes(const std::vector<slurm::Node> &nodes);

    /// Whether the user may change nodes. It holds from the next setNodes().
    void setRights(const Result<> &rights) { m_rights = rights; }

signals:
    void navigationRequested(const gresdeck::ui::Destination &destination);
    void shellRequested(const gresdeck::Place &place);

private:
    QStringList m_names;
    Result<> m_rights;
    QPushButton *m_ssh;
    QPushButton *m_logs;
    QPushButton *m_chart;
    QPushButton *m_drain;
    QPushButton *m_resume;
    QPushButton *m_reboot;
    QPushButton *m_down;
    QLabel *m_obstacle;
    NodeSections *m_sections;
};

} // namespace gresdeck::ui
