#pragma once

#include "base/tr.h"
#include "common/page.h"
#include "nodes/node_sections.h"
#include "widgets/detail_pane.h"

namespace gresdeck::ui {

class FigureTable;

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
    QPushButton *m_ssh = makeButton("ssh", Tr::tr("SSH"), "terminal", Look::Primary);
    QPushButton *m_logs = makeButton("nodeLogs", Tr::tr("Logs"), "log");
    QPushButton *m_chart = makeButton("chartNodes", Tr::tr("Chart GPUs"), "chart");
    QPushButton *m_drain = makeButton("drain", Tr::tr("Drain…"));
    QPushButton *m_resume = makeButton("resume", Tr::tr("Resume…"));
    QPushButton *m_reboot = makeButton("reboot", Tr::tr("Reboot…"));
    QPushButton *m_down = makeButton("setDown", Tr::tr("Set down…"));
    QLabel *m_obstacle = makeParagraph();
    FigureTable *m_links;
    NodeSections *m_sections = new NodeSections(m_cluster);
};

} // namespace gresdeck::ui
