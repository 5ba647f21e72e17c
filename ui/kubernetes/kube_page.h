#pragma once

#include "common/list_page.h"
#include "kubernetes/models/overview.h"

class QMenu;

namespace gresdeck {
class KubernetesFeed;
}

namespace gresdeck::ui {

class FigureButton;
class FigureCard;
class KubePane;
class Segments;

/// The cluster as Kubernetes sees it. It needs no answer from Slurm.
class KubePage : public ListPage
{
    Q_OBJECT

public:
    KubePage(Cluster &cluster, KubernetesFeed &kubernetes);

    /// Selects the pod, or takes the filter for the text of a KubeAddress.
    void open(const Destination &destination) override;

    /// Those that need no selection, for the palette of every tab.
    QList<QAction *> clusterActions() const override;

protected:
    void showEvent(QShowEvent *) override;
    void hideEvent(QHideEvent *) override;
    void resizeEvent(QResizeEvent *) override { showFindings(); }

private:
    KubePage(Cluster &cluster, KubernetesFeed &kubernetes, TableOf<PodRow> *pods, KubePane *pane,
             QWidget *charts, Segments *lists);

    template <typename Row>
    TableOf<Row> *add(const QString &name, const KubeTable<Row> &table);
    void fillCharts(QWidget *charts);
    QWidget *makeMenuButton();

    KubeList list() const;
    void goTo(const KubeAddress &address);
    void takeResources();
    void showRoles();
    void showFindings();
    void follow(const Figure::Link &link);
    void openRole(kube::Role role);

    std::optional<Error> trouble() const override;
    std::optional<Error> secrecy() const override;
    QString footnote() const override;
    Error emptiness() const override;
    void retry() override;
    void showSelection(const QStringList &keys) override;

    KubernetesFeed &m_kubernetes;
    kube::ResourcesPtr m_resources; // The one that is shown.
    SnapshotPtr<slurm::Node> m_nodes;
    QList<Finding> m_findings;
    std::optional<QObject> m_request; // Renewing it drops the answer to the one before.
    TableOf<PodRow> *m_pods;
    TableOf<kube::NodeSet> *m_nodeSets;
    TableOf<kube::Workload> *m_workloads;
    TableOf<MachineRow> *m_machines;
    TableOf<kube::Event> *m_events;
    TableOf<kube::Claim> *m_claims;
    KubePane *m_pane;
    Segments *m_lists;
    QMenu *m_menu;
    QWidget *m_roleRow;
    QList<FigureButton *> m_roles;
    FigureCard *m_attention;
};

} // namespace gresdeck::ui
