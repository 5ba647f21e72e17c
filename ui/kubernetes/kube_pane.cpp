#include "kubernetes/kube_pane.h"

#include "base/text.h"
#include "kubernetes/kube_actions.h"
#include "overview/figures.h"
#include "widgets/layout.h"

#include <QJsonArray>

namespace gresdeck::ui {
namespace {

using namespace kube;

constexpr qsizetype mostEvents = 12;

/// What differs from one kind to the next.
struct Description {
    const Object *object = nullptr;
    QString title;
    QString subtitle;
    KubeStatus status;
    QList<Fact> facts;
    QString podFilter;
};

Description describe(const Pod &pod)
{
    return {.subtitle = pod.role == Role::Other ? Tr::tr("Pod") : Tr::tr("%1 pod").arg(roleText(pod.role)),
            .facts = {{Tr::tr("Message"), pod.json[u"status"][u"message"].toString()},
                      {Tr::tr("Address"), pod.json[u"status"][u"podIP"].toString(), Type::Code},
                      {Tr::tr("GPUs"), pod.gpus > 0 ? countText(pod.gpus) : QString()}}};
}

Description describe(const NodeSet &set)
{
    return {.subtitle = Tr::tr("NodeSet"),
            .facts = {{Tr::tr("Desired"), countText(set.desired)},
                      {Tr::tr("Feasible"), countText(set.feasible)},
                      {Tr::tr("Ready"), countText(set.ready)},
                      {Tr::tr("Running a job"), countText(set.running)},
                      {Tr::tr("Drained"), countText(set.drained)}},
            .podFilter = "nodeset:" + set.name};
}

Description describe(const Workload &workload)
{
    return {
        .subtitle = workload.kind,
        .facts = {{Tr::tr("Role"), roleText(workload.role)},
                  {Tr::tr("Ready"), fractionText(countText(workload.ready), countText(workload.desired))}},
        .podFilter = "workload:" + workload.key()};
}

Description describe(const Machine &machine)
{
    const QJsonValue status = machine.json[u"status"];
    return {.subtitle = Tr::tr("Kubernetes Node"),
            .facts = {{Tr::tr("Taints"), machine.taints.join(", ")},
                      {Tr::tr("Allocatable GPUs"),
                       machine.gpus ? countText(machine.gpus) : Tr::tr("None advertised")},
                      {Tr::tr("CPUs"), status[u"allocatable"][u"cpu"].toString()},
                      {Tr::tr("Memory"), status[u"allocatable"][u"memory"].toString()},
                      {Tr::tr("Kubelet"), status[u"nodeInfo"][u"kubeletVersion"].toString()}},
            .podFilter = "on:" + machine.name};
}

Description describe(const Event &event)
{
    return {.title = event.reason,
            .subtitle = Tr::tr("Event"),
            .facts = {{Tr::tr("Message"), event.message},
                      {Tr::tr("Count"), countText(event.count)},
                      {Tr::tr("Last seen"), timeText(event.at)}}};
}

Description describe(const Claim &claim)
{
    const QJsonValue spec = claim.json[u"spec"];
    return {.subtitle = Tr::tr("Volume claim"),
            .facts = {{Tr::tr("Requested"), spec[u"resources"][u"requests"][u"storage"].toString()},
                      {Tr::tr("Capacity"), claim.capacity},
                      {Tr::tr("Storage class"), claim.storageClass},
                      {Tr::tr("Volume"), spec[u"volumeName"].toString(), Type::Code}},
            .podFilter = "claim:" + claim.name};
}

Description describe(const Resources &resources, const KubeAddress &address)
{
    Description found;
    const auto lookIn = [&](KubeList list, const auto &rows) {
        if (const auto *row = list == address.list ? rows.find(address.key) : nullptr) {
            found = describe(*row);
            found.object = row;
            found.status = statusOf(*row);
        }
    };
    lookIn(KubeList::Pods, resources.pods);
    lookIn(KubeList::NodeSets, resources.nodeSets);
    lookIn(KubeList::Workloads, resources.workloads);
    lookIn(KubeList::Machines, resources.machines);
    lookIn(KubeList::Events, resources.events);
    lookIn(KubeList::Claims, resources.claims);
    return found;
}

QString stateOf(const Container &container)
{
    if (!container.waiting.isEmpty())
        return container.message.isEmpty() ? container.waiting : container.waiting + ": " + container.message;
    if (container.isRunning)
        return container.isReady ? Tr::tr("Ready") : Tr::tr("Running, not ready");
    return container.lastExit ? Tr::tr("Stopped") : Tr::tr("Not started");
}

QList<Fact> containersOf(const Pod &pod)
{
    QList<Fact> facts;
    for (const Container &container : pod.containers) {
        QStringList parts{stateOf(container)};
        if (container.restarts > 0)
            parts << Tr::tr("%n restart(s)", nullptr, int(*container.restarts));
        facts << Fact{container.isInit ? Tr::tr("%1 (init)").arg(container.name) : container.name,
                      parts.join("  ·  ")};
        if (const auto &exit = container.lastExit) {
            const QString how =
                Tr::tr("Last exit: %1, status %2").arg(exit->reason, QString::number(exit->code));
            facts << Fact{{}, exit->at.isValid() ? how + ", " + pod.ago(exit->at) : how};
        }
        facts << Fact{{}, container.image, Type::Code};
    }
    return facts;
}

QList<Fact> conditionsOf(const Object &object)
{
    QList<Fact> facts;
    const QJsonArray conditions = object.json[u"status"][u"conditions"].toArray();
    for (const QJsonValue condition : conditions) {
        const QString status = condition[u"status"].toString();
        const QString why = condition[u"message"].toString(condition[u"reason"].toString());
        facts << Fact{condition[u"type"].toString(), why.isEmpty() ? status : status + ": " + why};
    }
    return facts;
}

QList<Fact> eventsOf(const Resources &resources, const Object &object)
{
    if (const auto denial = resources.denied(u"events"))
        return {{Tr::tr("Unknown"), denial->sentence()}};
    const QList<const Event *> events = resources.eventsAbout(object);
    QList<Fact> facts;
    for (const Event *event : events.mid(0, mostEvents)) {
        const QString reason =
            event->count > 1 ? Tr::tr("%1 (×%2)").arg(event->reason, countText(event->count)) : event->reason;
        facts << Fact{event->ago(event->at), reason + ": " + event->message};
    }
    if (events.size() > facts.size())
        facts << Fact{{}, Tr::tr("%L1 more…").arg(events.size() - facts.size())};
    return facts;
}

} // namespace

FigureTable *makeLinkTable(const QString &name)
{
    using enum FigureTable::Column::Kind;
    auto *table = new FigureTable(name, {{}, {{}, Wide}, {{}, Number}});
    table->setAccessibleName(Tr::tr("Related objects"));
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    table->setTextElideMode(Qt::ElideMiddle);
    table->hide();
    return table;
}

KubePane::KubePane(Cluster &cluster) : m_cluster(cluster), m_links(makeLinkTable("kubeLinks"))
{
    buttons()->addLayout(makeEvenRow(nullptr, space::s, {m_logs, m_previous, m_shell}));
    buttons()->addLayout(makeEvenRow(nullptr, space::s, {m_scale, m_restart, m_pods}));
    m_obstacle->setFont(ui::font(Type::Caption));
    m_obstacle->setForegroundRole(QPalette::PlaceholderText);
    buttons()->addWidget(m_obstacle);
    m_facts->setContentsMargins(space::s, 0, 0, 0);
    addAll(body(), {m_links, m_facts});
    m_containers = addSection(Tr::tr("Containers"));
    m_conditions = addSection(Tr::tr("Conditions"));
    m_events = addSection(Tr::tr("Events"));
    body()->addStretch(1);

    offer(m_logs, Tr::tr("Show the pod's log"),
          [this] { emit navigationRequested({.tab = Tab::Logs, .pod = m_address.key}); });
    offer(m_previous, Tr::tr("Show the log from before the last restart"),
          [this] { emit navigationRequested({.tab = Tab::Logs, .pod = m_address.key, .isPrevious = true}); });
    offer(m_shell, Tr::tr("Open a shell in the pod"),
          [this] { emit shellRequested({.pod = m_address.key}); });
    offer(m_scale, m_scale->text(), [this] { scaleNodeSet(m_cluster, m_address.key, this); });
    offer(m_restart, Tr::tr("Restart…"), [this] {
        if (m_workload.isEmpty())
            restartWorker(m_cluster, m_address.key, this);
        else
            restartWorkload(m_cluster, m_workload, this);
    });
    offer(m_pods, m_pods->text(), [this] { emit linkOpened(KubeAddress{.filter = m_podFilter}.link()); });
    connect(m_links, &FigureTable::opened, this, &KubePane::linkOpened);
}

KubePane::Section KubePane::addSection(const QString &title)
{
    const Section section{new QWidget, new FactList};
    makeColumn(section.whole, space::s, {makeDivider(), makeLabel(title, Type::Strong), section.list},
               {space::s, 0, 0, 0});
    body()->addWidget(section.whole);
    return section;
}

// A label does not wrap, so a long one would push the values out of the pane.
void KubePane::Section::setFacts(QList<Fact> facts) const
{
    for (Fact &fact : facts)
        fact.label = list->fontMetrics().elidedText(oneLine(fact.label), Qt::ElideMiddle, scaled(150));
    list->setFacts(facts);
    whole->setVisible(!facts.isEmpty());
}

void KubePane::setObject(const Resources &resources, const KubeAddress &address,
                         const Snapshot<slurm::Node> *nodes)
{
    Description description = describe(resources, address);
    if (!description.object)
        return;
    const Object &object = *description.object;
    const Pod *pod = address.list == KubeList::Pods ? resources.pods.find(address.key) : nullptr;
    const bool isEvent = address.list == KubeList::Events;
    m_address = address;
    m_podFilter = description.podFilter;
    m_workload = address.list == KubeList::Workloads ? address.key
                 : pod && pod->role != Role::Worker  ? pod->workload
                                                     : QString();
    offerActions(pod);

    setHeading(description.title.isEmpty() ? object.name : oneLine(description.title), description.subtitle);
    badge()->setState(description.status.tone, oneLine(description.status.text.left(32)));
    m_links->setRows(linksOf(resources, address, nodes));
    if (!pod && !object.owner.isEmpty())
        description.facts << Fact{Tr::tr("Owner"), object.ownerKind + u' ' + object.owner};
    m_facts->setFacts(description.facts << Fact{Tr::tr("Created"), timeText(object.createdAt)});
    m_containers.setFacts(pod ? containersOf(*pod) : QList<Fact>());
    m_conditions.setFacts(conditionsOf(object));
    m_events.setFacts(isEvent ? QList<Fact>() : eventsOf(resources, object));
}

void KubePane::offerActions(const Pod *pod)
{
    for (QPushButton *button : {m_logs, m_previous, m_shell})
        button->setVisible(pod != nullptr);
    if (pod) {
        const Container *main = pod->container(pod->mainContainer);
        setObstacle(m_previous, pod->restarts() > 0 ? QString() : Tr::tr("No container has been restarted."));
        setObstacle(m_shell, main && main->isRunning
                                 ? QString()
                                 : Tr::tr("The container %1 is not running.").arg(pod->mainContainer));
    }
    const bool isWorker = pod && pod->role == Role::Worker;
    const bool isNodeSet = m_address.list == KubeList::NodeSets;
    m_restart->setText(isWorker ? Tr::tr("Restart the worker…")
                       : pod    ? Tr::tr("Restart its workload…")
                                : Tr::tr("Restart…"));
    m_restart->setVisible(isWorker || !m_workload.isEmpty());
    m_scale->setVisible(isNodeSet);
    m_pods->setVisible(!m_podFilter.isEmpty());

    const Result<> writable = m_cluster.checkWritable();
    setObstacle(m_scale, writable);
    setObstacle(m_restart, writable);
    m_obstacle->setText(writable ? QString() : writable.error().message);
    m_obstacle->setVisible(!writable && (isNodeSet || !m_restart->isHidden()));
}

} // namespace gresdeck::ui
