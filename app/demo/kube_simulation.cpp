#include "demo/kube_simulation.h"

#include "demo/workload.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gresdeck::demo {
namespace {

using Pod = KubeSimulation::Pod;

const QByteArray servedResources = "events\nnodes\npersistentvolumeclaims\npods\ndaemonsets.apps\n"
                                   "deployments.apps\nstatefulsets.apps\nnodesets.sunk.coreweave.com\n";

Reply refusal(const QString &reason, const QString &message)
{
    return {.status = 1, .errors = QString("Error from server (%1): %2\n").arg(reason, message).toUtf8()};
}

Reply notFound(const QString &reference)
{
    return refusal("NotFound",
                   QString("%1s \"%2\" not found")
                       .arg(reference.section(u'/', 0, 0).section(u'.', 0, 0), reference.section(u'/', 1)));
}

/// For a reference such as "pods", "pod/gpu-001" or "nodesets.sunk.coreweave.com".
bool isMeant(const QJsonObject &object, const QString &reference)
{
    const QString kind = object[u"kind"].toString().toLower();
    const QString resource = reference.section(u'/', 0, 0).section(u'.', 0, 0);
    const QString name = reference.section(u'/', 1);
    return (resource == kind || resource == kind + u's')
           && (name.isEmpty() || object[u"metadata"][u"name"].toString() == name);
}

bool meetsSelector(const QJsonObject &object, const QString &selector)
{
    return std::ranges::all_of(selector.split(u',', Qt::SkipEmptyParts), [&object](QString term) {
        const bool isNegated = term.contains(u"!=");
        term.remove(u'!');
        QJsonValue field = object;
        for (const QString &key : term.section(u'=', 0, 0).split(u'.'))
            field = field[key];
        return (field.toString() == term.section(u'=', -1)) != isNegated;
    });
}

/// What a container logs at its start. %1 is Slurm's release.
const QHash<QString, QString> startLogs{
    {"slurmctld", "slurmctld version %1 started on cluster demo\nRecovered state of 32 nodes\n"
                  "Running as primary controller"},
    {"slurmdbd", "accounting_storage/as_mysql: MySQL server version is: 8.0.40\nslurmdbd version %1 started"},
    {"mysql", "[System] [MY-010931] [Server] /usr/sbin/mysqld: ready for connections. port: 3306"},
    {"sshd", "Server listening on 0.0.0.0 port 22."},
    {"munged", "munged: Notice: Starting munge-0.5.15 daemon (pid 7)"}};
const QString crashLog =
    "slurmctld version %1 started on cluster demo\n"
    "error: Munge encode failed: Failed to access \"/run/munge/munge.socket.2\": No such file or directory\n"
    "fatal: slurmctld cannot authenticate without munged";

} // namespace

KubeSimulation::KubeSimulation(Simulation &slurm) : m_slurm(slurm)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    m_pods = {{"slurm-controller-0", "controller", "cpu-01", now.addDays(-9), true},
              {"slurm-accounting-7c9d6b8f54-x2k9p", "accounting", "cpu-02", now.addDays(-9)},
              {"slurm-mysql-0", "mysql", "cpu-02", m_foundedAt},
              {"slurm-login-0", "login", "cpu-01", now.addDays(-9)}};
    const auto addWorker = [this](const QString &name, const QString &group, const QDateTime &bornAt) {
        m_pods.push_back({name, group, group + QString::asprintf("-%02d", ++m_replicas[group]), bornAt});
    };
    for (const Simulation::Node &node : slurm.nodes())
        addWorker(node.name, node.partition, now.addDays(-9));
    addWorker("gpu-033", "h100", now.addSecs(-3100));
    addWorker("gpu-034", "a100", now.addSecs(-1500));
}

Reply KubeSimulation::answer(const QStringList &arguments)
{
    const QStringList words = wordsOf(arguments);
    const QString verb = words.value(0);
    if (verb == u"api-resources")
        return {.output = servedResources};
    if (verb == u"auth")
        return {.output = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toUtf8()};
    if (verb == u"get")
        return get(arguments);
    if (verb == u"logs")
        return showLog(arguments);
    if (verb == u"scale")
        return scale(words.constLast().section(u'-', -1), optionValue(arguments, "--replicas=").toInt());
    if (verb == u"rollout" && words.value(1) == u"restart")
        return restart(words.constLast());
    if (verb == u"delete")
        return restart("pod/" + optionValue(arguments, "--raw=").section(u'?', 0, 0).section(u'/', -1));
    if (verb == u"create") // All that the product creates is the question whether it has a right.
        return {.output = "true"};
    return Simulation::notSimulated("kubectl " + verb);
}

tl::expected<Pod, Reply> KubeSimulation::runningPod(const QStringList &arguments) const
{
    const QString reference = wordsOf(arguments).value(1);
    const auto pod = std::ranges::find(m_pods, reference.section(u'/', -1), &Pod::name);
    if (pod == m_pods.end() || !pod->exists)
        return tl::unexpected(notFound(reference));
    if (pod->isPending())
        return tl::unexpected(refusal("BadRequest", "pod " + pod->name + " does not have a host assigned"));
    return *pod;
}

Reply KubeSimulation::get(const QStringList &arguments) const
{
    const QStringList references = wordsOf(arguments).mid(1).join(u',').split(u',');
    QJsonArray items;
    for (const QJsonObject &object : objects()) {
        const QString space = object[u"metadata"][u"namespace"].toString(scope().space);
        if ((space == scope().space || arguments.contains("--all-namespaces"))
            && meetsSelector(object, optionValue(arguments, "--field-selector="))
            && std::ranges::any_of(references, std::bind_front(isMeant, object)))
            items << object;
    }
    if (references.size() > 1 || !references[0].contains(u'/'))
        return {.output = QJsonDocument({{"apiVersion", "v1"}, {"kind", "List"}, {"items", items}}).toJson()};
    if (items.isEmpty())
        return notFound(references[0]);
    return {.output = QJsonDocument(items.at(0).toObject()).toJson()};
}

Reply KubeSimulation::showLog(const QStringList &arguments) const
{
    const auto pod = runningPod(arguments);
    if (!pod)
        return pod.error();
    const QString container = optionValue(arguments, "--container=");
    const bool isPrevious = arguments.contains("--previous");
    if (isPrevious && !(pod->hasCrashed && container == u"slurmctld"))
        return refusal(
            "BadRequest",
            QString(R"(previous terminated container "%1" in pod "%2" not found)").arg(container, pod->name));
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QDateTime since = arguments.contains("--since=5m") ? now.addSecs(-300) : pod->bornAt;
    Reply reply;
    const auto write = [&reply, &since](const QDateTime &at, const QString &line) {
        if (at >= since)
            reply.output += (at.toString("[yyyy-MM-ddTHH:mm:ss.zzz] ") + line + u'\n').toUtf8();
    };
    QString log = isPrevious ? crashLog : startLogs.value(container, "slurmd version %1 started");
    for (const QString &line : log.replace("%1", Simulation::release()).split(u'\n'))
        write(pod->bornAt.addSecs(pod->hasCrashed && !isPrevious ? 12 : 0), line);
    if (container == u"slurmd" && m_slurm.isSilent(pod->name)) {
        for (qint64 minutes = 60; minutes > 0; minutes -= 2)
            write(now.addSecs(-60 * minutes),
                  "error: Unable to register: Unable to contact slurm controller (connect failure)");
    } else if (container == u"slurmd" && since.daysTo(now) > 1) {
        reply.output += logText("/var/log/slurmd.log", 0);
    }
    return reply;
}

Reply KubeSimulation::scale(const QString &group, int replicas)
{
    const QString reference = "nodeset.sunk.coreweave.com/slurm-" + group;
    if (!m_replicas.contains(group))
        return notFound(reference);
    m_replicas[group] = replicas;
    reconcile();
    return {.output = reference.toUtf8() + " scaled\n"};
}

// A pod that is deleted and a workload that is restarted come to the same: a new pod.
Reply KubeSimulation::restart(const QString &reference)
{
    const QString name = reference.section(u'/', 1);
    const auto pod = std::ranges::find_if(m_pods, [&name](const Pod &each) {
        return each.exists && (each.name == name || (!each.isWorker() && "slurm-" + each.group == name));
    });
    if (pod == m_pods.end())
        return notFound(reference);
    const bool isRollout = pod->name != name;
    replace(*pod);
    if (!isRollout)
        return {.output = QJsonDocument(describePod(*pod)).toJson(QJsonDocument::Compact)};
    pod->rolledOutAt = pod->bornAt;
    return {.output = reference.toUtf8() + " restarted\n"};
}

void KubeSimulation::replace(Pod &pod)
{
    pod.bornAt = QDateTime::currentDateTimeUtc();
    pod.hasCrashed = false;
    if (pod.group == u"accounting")
        pod.name = pod.name.chopped(5) + randomToken().right(5).toLower();
    m_slurm.restartNode(pod.name);
}

// SUNK removes first what does no work, and waits for the jobs on the rest.
void KubeSimulation::reconcile()
{
    for (const auto &[group, replicas] : m_replicas.asKeyValueRange()) {
        QList<Pod *> workers;
        for (Pod &pod : m_pods) {
            if (pod.group == group)
                workers << &pod;
        }
        std::ranges::stable_sort(workers, {}, [this](const Pod *pod) {
            const Simulation::Node *node = m_slurm.findNode(pod->name);
            return std::tuple(!pod->exists, !m_slurm.isBusy(pod->name), !node,
                              node && !node->reason.isEmpty());
        });
        for (int place = 0; Pod * pod : std::as_const(workers)) {
            const bool isWanted = place++ < replicas || m_slurm.isBusy(pod->name);
            if (isWanted == std::exchange(pod->exists, isWanted))
                continue;
            replace(*pod);
            if (!pod->isPending())
                m_slurm.setPresent({pod->name, pod->group}, isWanted);
        }
    }
}

} // namespace gresdeck::demo
