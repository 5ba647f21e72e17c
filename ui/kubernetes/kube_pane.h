#pragma once

#include "base/tr.h"
#include "common/page.h"
#include "kubernetes/models/overview.h"
#include "widgets/detail_pane.h"

namespace gresdeck::ui {

class FigureTable;

/// For the rows of linksOf().
FigureTable *makeLinkTable(const QString &name);

/// The details of one Kubernetes object of any kind, and all that can be done to it.
class KubePane : public DetailPane
{
    Q_OBJECT

public:
    explicit KubePane(Cluster &cluster);

    void setObject(const kube::Resources &resources, const KubeAddress &address,
                   const Snapshot<slurm::Node> *nodes);

signals:
    void navigationRequested(const gresdeck::ui::Destination &destination);
    void shellRequested(const gresdeck::Place &place);
    void linkOpened(const gresdeck::Figure::Link &link);

private:
    /// A heading that shows only while there are facts under it.
    struct Section {
        QWidget *whole;
        FactList *list;

        void setFacts(QList<Fact> facts) const;
    };

    Section addSection(const QString &title);
    void offerActions(const kube::Pod *pod);

    Cluster &m_cluster;
    KubeAddress m_address;
    QString m_podFilter;
    QString m_workload; // The one that a restart is for. Without one, it is for a worker.
    QPushButton *m_logs = makeButton("podLogs", Tr::tr("Logs"), "log", Look::Primary);
    QPushButton *m_previous = makeButton("podPreviousLogs", Tr::tr("Previous log"));
    QPushButton *m_shell = makeButton("podShell", Tr::tr("Shell"), "terminal");
    QPushButton *m_scale = makeButton("scaleNodeSet", Tr::tr("Scale…"));
    QPushButton *m_restart = makeButton("kubeRestart", {});
    QPushButton *m_pods = makeButton("listPods", Tr::tr("List its pods"));
    QLabel *m_obstacle = makeParagraph();
    FigureTable *m_links;
    FactList *m_facts = new FactList;
    Section m_containers;
    Section m_conditions;
    Section m_events;
};

} // namespace gresdeck::ui
