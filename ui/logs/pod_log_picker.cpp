#include "logs/pod_log_picker.h"

#include "base/text.h"
#include "base/tr.h"
#include "widgets/layout.h"

#include <QComboBox>

namespace gresdeck::ui {
namespace {

/// The daemon's, unless another keeps it from starting or is the only one that has had an earlier run.
QString mostTellingContainer(const kube::Pod &pod, bool isPrevious)
{
    const kube::Container *main = pod.container(pod.mainContainer);
    if (main && (isPrevious ? main->restarts > 0 : main->isRunning || main->lastExit))
        return main->name;
    const auto other = std::ranges::find_if(pod.containers, [isPrevious](const kube::Container &container) {
        return isPrevious ? container.restarts > 0 : container.isInit && !container.isReady;
    });
    return other == pod.containers.end() ? pod.mainContainer : other->name;
}

} // namespace

PodLogPicker::PodLogPicker(KubernetesFeed &kubernetes)
    : m_kubernetes(kubernetes), m_pod(makeChoice("logsPod", {})),
      m_container(makeChoice("logsContainer", {})),
      m_run(new Segments("podRun", {Tr::tr("Current"), Tr::tr("Previous")}))
{
    m_pod->setAccessibleName(Tr::tr("Pod"));
    m_pod->setPlaceholderText(Tr::tr("No pod"));
    m_pod->setFixedWidth(scaled(260));
    m_container->setAccessibleName(Tr::tr("Container"));
    m_container->setFixedWidth(scaled(180));
    makeRow(this, space::m, {m_pod, m_container, m_run});

    connect(m_pod, &QComboBox::activated, this, [this] {
        offerContainers();
        emit chosen();
    });
    connect(m_container, &QComboBox::activated, this, &PodLogPicker::chosen);
    connect(m_run, &Segments::chosen, this, &PodLogPicker::chosen);
    connect(&kubernetes, &Feed::answered, this, [this] {
        offerPods(m_pod->currentText());
        if (m_container->count() == 0)
            offerContainers();
    });
    setPod({}, false);
}

void PodLogPicker::setPod(const QString &name, bool isPrevious)
{
    m_run->setCurrent(isPrevious ? 1 : 0);
    offerPods(name);
    offerContainers();
}

// The chosen pod stays when it is deleted, so that its last lines do.
void PodLogPicker::offerPods(const QString &chosen)
{
    const kube::ResourcesPtr &resources = m_kubernetes.resources();
    if (!resources)
        return;
    QMap<std::pair<kube::Role, QString>, QString> names;
    for (const kube::Pod &pod : resources->pods.rows)
        names.insert({pod.role, naturalKey(pod.name)}, pod.name);
    QStringList offered = names.values();
    if (!chosen.isEmpty() && !resources->pods.find(chosen))
        offered.prepend(chosen);
    if (std::exchange(m_offered, offered) != offered) {
        m_pod->clear();
        m_pod->addItems(offered);
    }
    m_pod->setCurrentIndex(std::max(0, int(offered.indexOf(chosen))));
}

void PodLogPicker::offerContainers()
{
    const kube::ResourcesPtr &resources = m_kubernetes.resources();
    const kube::Pod *pod = resources ? resources->pods.find(m_pod->currentText()) : nullptr;
    m_container->clear();
    if (!pod)
        return;
    for (const kube::Container &container : pod->containers)
        m_container->addItem(container.name);
    m_container->setCurrentText(mostTellingContainer(*pod, isPrevious()));
}

std::optional<LogSource> PodLogPicker::source() const
{
    if (m_container->count() == 0)
        return {};
    return podLog(m_kubernetes.scope(), m_pod->currentText(), m_container->currentText(), isPrevious());
}

QString PodLogPicker::role() const
{
    return isPrevious() ? Tr::tr("%1, before its last restart").arg(m_container->currentText())
                        : m_container->currentText();
}

bool PodLogPicker::isPrevious() const
{
    return m_run->current() == 1;
}

} // namespace gresdeck::ui
