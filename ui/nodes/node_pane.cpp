#include "nodes/node_pane.h"

#include "cluster/kubernetes_feed.h"
#include "diagnosis/bundle_sheet.h"
#include "kubernetes/kube_pane.h"
#include "nodes/node_actions.h"
#include "overview/figures.h"
#include "slurm/hostlist.h"
#include "slurm/node_plans.h"
#include "widgets/layout.h"

namespace gresdeck::ui {
namespace {

/// In one row, or in two where their words are too long for the pane.
void addButtons(QBoxLayout *column, const QWidgetList &buttons)
{
    int width = -space::s;
    for (QWidget *button : buttons) {
        button->setMinimumWidth(button->sizeHint().width() - space::s); // Four fit beside a scroll bar.
        width += button->minimumWidth() + space::s;
    }
    const bool fits = width <= scaled(metrics::detail) - 2 * (space::xs + space::m);
    const qsizetype perRow = fits ? buttons.size() : 2;
    for (qsizetype first = 0; first < buttons.size(); first += perRow)
        column->addLayout(makeEvenRow(nullptr, space::s, buttons.mid(first, perRow)));
}

} // namespace

NodePane::NodePane(Cluster &cluster) : m_cluster(cluster), m_links(makeLinkTable("nodeLinks"))
{
    m_ssh->setToolTip(asToolTip(Tr::tr("For inspection: SSH bypasses Slurm's accounting.")));
    m_obstacle->setFont(ui::font(Type::Caption));
    m_obstacle->setForegroundRole(QPalette::PlaceholderText);
    addButtons(buttons(), {m_ssh, m_logs, m_chart});
    addButtons(buttons(), {m_drain, m_resume, m_reboot, m_down});
    buttons()->addWidget(m_obstacle);
    addAll(body(), {m_links, m_sections});
    QPushButton *bundle = makeIconButton("nodeBundle", "bundle", Tr::tr("Support bundle for the node…"));
    addCornerButton(bundle);

    const QString sshText = cluster.transport().checkJumps() ? Tr::tr("SSH to the node")
                                                             : Tr::tr("Open a shell in the node's pod");
    offer(m_ssh, sshText, [this] {
        emit shellRequested(m_shellPod.isEmpty() ? Place{.node = m_names.constFirst()}
                                                 : Place{.pod = m_shellPod});
    });
    offer(m_logs, Tr::tr("Show the node's logs"),
          [this] { emit navigationRequested({.tab = Tab::Logs, .node = m_names.constFirst()}); });
    offer(m_chart, Tr::tr("Chart the GPUs"),
          [this] { emit navigationRequested({.tab = Tab::Monitoring, .nodes = m_names}); });
    offer(m_drain, m_drain->text(), [this] { proposeDrain(m_cluster, m_names, this); });
    offer(m_resume, m_resume->text(), [this] { proposeResume(m_cluster, m_names, this); });
    offer(m_reboot, m_reboot->text(), [this] { proposeReboot(m_cluster, m_names, this); });
    offer(m_down, m_down->text(), [this] { proposeDown(m_cluster, m_names, this); });
    offer(bundle, bundle->accessibleName(), [this] { offerBundle(m_cluster, {.nodes = m_names}, this); });
    connect(m_sections, &NodeSections::jobChosen, this, [this](const slurm::Job &job) {
        emit navigationRequested({Tab::Jobs, job});
    });
    connect(m_links, &FigureTable::opened, this, [this](const Figure::Link &link) {
        if (link.to == Figure::Link::To::Kubernetes)
            emit navigationRequested({.tab = Tab::Kubernetes, .filter = link.filter});
    });
    if (const KubernetesFeed *kubernetes = cluster.kubernetes())
        connect(kubernetes, &Feed::changed, this, &NodePane::showPod);
}

void NodePane::showPod()
{
    const KubernetesFeed *kubernetes = m_cluster.kubernetes();
    if (!kubernetes || m_names.size() != 1)
        return m_links->setRows({});
    const kube::ResourcesPtr &resources = kubernetes->resources();
    FigureRows rows = resources ? linksOfNode(*resources, m_names.constFirst()) : FigureRows();
    if (const auto &error = kubernetes->error())
        rows << FigureRow{{resources ? Tr::tr("Stale") : Tr::tr("Pod unknown")}, {error->message}};
    m_links->setRows(rows);

    if (const Result<> jumps = m_cluster.transport().checkJumps(); !jumps) {
        const kube::Pod *pod = resources ? resources->podOfNode(m_names.constFirst()) : nullptr;
        m_shellPod = pod ? pod->name : QString();
        m_ssh->setText(Tr::tr("Pod shell"));
        m_ssh->setToolTip(asToolTip(jumps.error().sentence()));
    }
}

void NodePane::setNodes(const std::vector<slurm::Node> &nodes)
{
    m_names = slurm::namesOf(nodes);
    const Result<> allowed = m_cluster.permissions().checkNodeChanges();
    for (QPushButton *button : {m_drain, m_resume, m_reboot, m_down})
        setObstacle(button, allowed);
    if (allowed && std::ranges::none_of(nodes, slurm::canResume))
        setObstacle(m_resume, Tr::tr("Nothing here is drained, down or about to reboot."));
    setTextOrHide(m_obstacle, allowed ? QString() : allowed.error().message);
    const bool hasGpus =
        std::ranges::any_of(nodes, [](const slurm::Node &node) { return node.gpusTotal != 0; });
    setObstacle(m_chart, hasGpus ? QString() : Tr::tr("Slurm knows of no GPUs here."));

    for (QWidget *widget : QWidgetList{m_ssh, m_logs, badge()})
        widget->setVisible(nodes.size() == 1);
    if (nodes.size() == 1) {
        setHeading(nodes.front().name, nodes.front().partitions.join(", "));
        badge()->setState(nodes.front().tone(), nodes.front().stateText());
    } else {
        setHeading(Tr::tr("%n node(s)", nullptr, int(nodes.size())), slurm::compressHostlist(m_names));
    }
    showPod();
    m_sections->setNodes(nodes);
}

} // namespace gresdeck::ui
