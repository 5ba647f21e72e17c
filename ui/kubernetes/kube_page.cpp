#include "kubernetes/kube_page.h"

#include "base/text.h"
#include "base/tr.h"
#include "cluster/kubernetes_feed.h"
#include "diagnosis/check_sheet.h"
#include "diagnosis/findings_sheets.h"
#include "diagnosis/kubernetes/summary.h"
#include "kubernetes/kube_actions.h"
#include "kubernetes/kube_pane.h"
#include "kubernetes/upgrade_sheet.h"
#include "kubernetes/values_window.h"
#include "models/attention.h"
#include "overview/figure_card.h"
#include "widgets/data_table.h"
#include "widgets/sheet.h"

#include <QMenu>

namespace gresdeck::ui {
namespace {

using kube::Role;

template <typename Row>
TableOf<Row> *makeModel(const KubeTable<Row> &table)
{
    return new TableOf<Row>(table.columns, table.searchable, table.facets);
}

Segments *makeListChoice()
{
    QStringList titles;
    for (const KubeList list : allKubeLists)
        titles << titleOf(list);
    return new Segments("kubeList", titles);
}

/// A survey joined with Slurm's list of nodes.
struct Joined {
    SnapshotPtr<PodRow> pods;
    SnapshotPtr<MachineRow> machines;
    QList<Finding> findings;
};

} // namespace

KubePage::KubePage(Cluster &cluster, Kubernetes &kubernetes)
    : KubePage(cluster, kubernetes, makeModel(podTable(true)), new KubePane(cluster), new QWidget,
               makeListChoice())
{
}

KubePage::KubePage(Cluster &cluster, Kubernetes &kubernetes, TableOf<PodRow> *pods, KubePane *pane,
                   QWidget *board, Segments *lists)
    : ListPage(cluster, {"pods", Tr::tr("Filter the list"), kubernetes, pods, pane, board, lists}),
      m_kubernetes(kubernetes), m_pods(pods), m_nodeSets(add("nodeSets", nodeSetTable())),
      m_workloads(add("workloads", workloadTable())), m_machines(add("machines", machineTable())),
      m_events(add("events", eventTable())), m_claims(add("claims", claimTable())), m_pane(pane),
      m_lists(lists), m_summary(new ElidedLabel(Type::Body, QPalette::PlaceholderText)),
      m_menu(new QMenu(this)), m_roleRow(new QWidget),
      m_attention(
          new FigureCard("kubeAttention", Tr::tr("Needs attention"),
                         {{{}, FigureTable::Column::Kind::Wide}, {{}, FigureTable::Column::Kind::Number}}))
{
    for (const KubeList each : allKubeLists) {
        tables()[int(each)]->setAccessibleName(titleOf(each));
        tables()[int(each)]->setSelectionMode(QAbstractItemView::SingleSelection);
    }
    fillBoard(board);
    m_summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_summary->setText(
        Tr::tr("Context %1  ·  Namespace %2").arg(kubernetes.scope().context, kubernetes.scope().space));
    tools()->addWidget(m_summary, 1);
    tools()->addWidget(makeCheckButton("kubeCheck", cluster, this));
    tools()->addWidget(makeMenuButton());

    connect(lists, &Segments::chosen, this, &KubePage::showTable);
    connect(pane, &KubePane::navigationRequested, this, &Page::navigationRequested);
    connect(pane, &KubePane::shellRequested, this, &Page::shellRequested);
    connect(pane, &KubePane::linkOpened, this, &KubePage::follow);
    connect(&kubernetes, &Feed::changed, this, &KubePage::takeSurvey);
    connect(&cluster.nodes(), &Feed::changed, this, &KubePage::takeSurvey);
    updateSelection();
}

template <typename Row>
TableOf<Row> *KubePage::add(const QString &name, const KubeTable<Row> &table)
{
    TableOf<Row> *model = makeModel(table);
    addTable(name, model);
    return model;
}

void KubePage::fillBoard(QWidget *board)
{
    auto *row = makeLayout<QHBoxLayout>(m_roleRow, space::m);
    for (const Role role : talliedRoles) {
        auto *button =
            new FigureButton(roleName(role) + "Role",
                             role == Role::Worker ? Tr::tr("Workers") : roleText(role), Tone::Unknown);
        connect(button, &FigureButton::opened, this, [this, role] { openRole(role); });
        row->addWidget(button, 1);
        m_roles << button;
    }
    auto *layout = makeLayout<QVBoxLayout>(board, space::m);
    layout->addWidget(m_roleRow);
    layout->addWidget(m_attention);
    m_attention->hide();
    connect(m_attention->findChild<FigureTable *>(), &FigureTable::opened, this, &KubePage::follow);
}

QWidget *KubePage::makeMenuButton()
{
    QPushButton *button = makeButton("kubeMenu", Tr::tr("Manage"));
    m_menu->setToolTipsVisible(true);
    m_menu->addAction(Tr::tr("Compute definitions from Helm values…"), this,
                      [this] { openValues(&cluster(), this); });
    m_menu->addAction(Tr::tr("Check before an upgrade…"), this, [this] { checkUpgrade(cluster(), this); });
    QAction *reconfigure =
        m_menu->addAction(Tr::tr("Reconfigure Slurm…"), this, [this] { reconfigureSlurm(cluster(), this); });
    if (const Result<> writable = cluster().checkWritable(); !writable) {
        reconfigure->setEnabled(false);
        reconfigure->setToolTip(asToolTip(writable.error().message));
    }
    button->setMenu(m_menu);
    return button;
}

QList<QAction *> KubePage::clusterActions() const
{
    return m_menu->actions();
}

void KubePage::open(const Destination &destination)
{
    if (!destination.pod.isEmpty())
        goTo({KubeList::Pods, destination.pod});
    else if (destination.filter)
        goTo(KubeAddress::from(*destination.filter));
}

void KubePage::showEvent(QShowEvent *)
{
    m_kubernetes.setShown(true);
    takeSurvey();
}

void KubePage::hideEvent(QHideEvent *)
{
    m_kubernetes.setShown(false);
}

void KubePage::resizeEvent(QResizeEvent *)
{
    showFindings();
}

KubeList KubePage::list() const
{
    return KubeList(m_lists->current());
}

void KubePage::goTo(const KubeAddress &address)
{
    m_lists->setCurrent(int(address.list));
    showTable(int(address.list));
    if (address.key.isEmpty())
        ListPage::open({.filter = address.filter});
    else
        selectSoon(address.key);
}

void KubePage::takeSurvey()
{
    if (!isVisible())
        return;
    showRoles();
    updateState();
    const kube::SurveyPtr survey = m_kubernetes.survey();
    if (!survey)
        return;
    const auto nodes = m_kubernetes.slurmsView();
    compute(
        [survey, nodes] {
            return Joined{std::make_shared<Snapshot<PodRow>>(podRows(*survey, nodes.get())),
                          std::make_shared<Snapshot<MachineRow>>(machineRows(*survey)),
                          rules::glanceAtKubernetes(*survey, nodes.get())};
        },
        this,
        [this, survey, nodes, generation = ++m_generation](const Joined &joined) {
            if (generation != m_generation)
                return;
            m_survey = survey;
            m_nodes = nodes;
            m_findings = joined.findings;
            m_pods->setSnapshot(joined.pods);
            m_machines->setSnapshot(joined.machines);
            m_nodeSets->setSnapshot({survey, &survey->nodeSets});
            m_workloads->setSnapshot({survey, &survey->workloads});
            m_events->setSnapshot({survey, &survey->events});
            m_claims->setSnapshot({survey, &survey->claims});
            m_summary->setText(summarise(*survey));
            showFindings();
        });
}

void KubePage::showRoles()
{
    const kube::SurveyPtr &survey = m_kubernetes.survey();
    for (qsizetype index = 0; index < m_roles.size(); ++index) {
        const RoleTally sum = survey ? tally(*survey, talliedRoles[index]) : RoleTally();
        Figure figure{.text = countText(sum.ready), .tone = sum.tone()};
        QString caption;
        if (!survey && !m_kubernetes.error())
            figure.text = "…";
        else if (sum.wanted == 0)
            caption = Tr::tr("in this namespace");
        else if (sum.ready == 0 && !sum.trouble.isEmpty())
            caption = sum.trouble;
        else if (sum.ready)
            caption = sum.wanted ? Tr::tr("of %1 ready").arg(countText(sum.wanted)) : Tr::tr("ready");
        m_roles[index]->setFigure(figure, caption);
    }
}

// In a low window, the list comes first.
void KubePage::showFindings()
{
    const auto place = [this](const Finding &finding) { return placeIn(*m_survey, finding); };
    m_attention->present(attentionRows(m_findings, place, height() < scaled(700) ? 1 : 3), {});
    m_attention->setVisible(!m_findings.isEmpty());
    m_roleRow->setVisible(m_findings.isEmpty() || height() >= scaled(500));
}

void KubePage::follow(const Figure::Link &link)
{
    using To = Figure::Link::To;
    if (link.to == To::Kubernetes) {
        goTo(KubeAddress::from(link.filter));
    } else if (link.to == To::Findings) {
        const QList<Finding> findings =
            link.filter.isEmpty() ? m_findings : m_findings.mid(link.filter.toInt(), 1);
        makeFindingsSheet(cluster(), Tr::tr("Needs attention"), findings, this)->open();
    } else if (link.to == To::Node) {
        emit navigationRequested({.tab = Tab::Nodes, .node = link.filter});
    } else if (link.to == To::Nodes) {
        emit navigationRequested({.tab = Tab::Nodes, .filter = link.filter});
    }
}

void KubePage::openRole(Role role)
{
    const QList<const kube::Pod *> pods = m_survey ? m_survey->podsOf(role) : QList<const kube::Pod *>();
    if (pods.size() == 1)
        goTo({KubeList::Pods, pods.constFirst()->name});
    else if (pods.isEmpty() && role == Role::Worker)
        goTo({KubeList::NodeSets});
    else
        goTo({.list = pods.isEmpty() ? KubeList::Workloads : KubeList::Pods,
              .filter = "role:" + roleName(role)});
}

std::optional<Error> KubePage::trouble() const
{
    return m_survey ? gapIn(*m_survey) : std::nullopt;
}

std::optional<Error> KubePage::secrecy() const
{
    if (!m_survey || !isWithheld(*m_survey, list()))
        return {};
    return Error{.message = Tr::tr("You may not see this list"),
                 .advice = denialText(denialsOf(*m_survey, list()))};
}

QString KubePage::footnote() const
{
    if (!m_survey || secrecy())
        return {};
    if (const auto denials = denialsOf(*m_survey, list()); !denials.isEmpty())
        return Tr::tr("Some are missing. %1").arg(denialText(denials));
    return Tr::tr("Read at %1").arg(QLocale().toString(m_survey->takenAt.toLocalTime().time(), "HH:mm:ss"));
}

Error KubePage::emptiness() const
{
    if (list() == KubeList::Machines)
        return {.message = Tr::tr("Kubernetes lists no Nodes")};
    return {.message =
                Tr::tr("%1: none in the namespace %2").arg(titleOf(list()), m_kubernetes.scope().space),
            .advice = list() == KubeList::Events ? Tr::tr("Kubernetes usually keeps an event for an hour.")
                                                 : QString()};
}

void KubePage::retry()
{
    m_kubernetes.refresh(Asking::Allowed);
}

void KubePage::showSelection(const QStringList &keys)
{
    if (m_survey && !keys.isEmpty())
        m_pane->setObject(*m_survey, {list(), keys.constFirst()}, m_nodes.get());
}

} // namespace gresdeck::ui
