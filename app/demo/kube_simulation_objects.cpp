#include "demo/kube_simulation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

// The simulated namespace, as the API server's objects.
namespace gresdeck::demo {
namespace {

using Pod = KubeSimulation::Pod;

const QString sunkApi = "sunk.coreweave.com/v1alpha1";
const QString templateHash = "7c9d6b8f54";

/// The words take the places of %1, %2…. They are all the simulation's own, and need no escaping.
template <typename... Words>
QJsonObject json(const char *text, const Words &...words)
{
    QString filled = QString::fromLatin1(text);
    ((filled = filled.arg(words)), ...);
    return QJsonDocument::fromJson(filled.toUtf8()).object();
}

QString stamp(const QDateTime &time)
{
    return time.toString(Qt::ISODate);
}

QString uidOf(const QString &name, const QDateTime &bornAt)
{
    return QUuid::createUuidV5({}, name + bornAt.toString(Qt::ISODateWithMs)).toString(QUuid::WithoutBraces);
}

/// The type is "apps/v1/Deployment" or the like. `body` has the rest, and any more of the metadata.
QJsonObject object(const QString &type, const QString &name, const QDateTime &bornAt, QJsonObject body)
{
    QJsonObject metadata = body[u"metadata"].toObject();
    metadata["name"] = name;
    metadata["uid"] = uidOf(name, bornAt);
    metadata["creationTimestamp"] = stamp(bornAt);
    if (type != u"v1/Node" && !metadata.contains(u"namespace"))
        metadata["namespace"] = KubeSimulation::scope().space;
    body["apiVersion"] = type.section(u'/', 0, -2);
    body["kind"] = type.section(u'/', -1);
    body["metadata"] = metadata;
    return body;
}

QJsonArray readiness()
{
    return {json(R"({"type": "Ready", "status": "True"})")};
}

QJsonObject labelsOf(const Pod &pod)
{
    if (pod.isWorker())
        return {{"app.kubernetes.io/component", "compute"},
                {"app.kubernetes.io/instance", "slurm-" + pod.group}};
    if (pod.group == u"accounting")
        return {{"app.kubernetes.io/name", "slurmdbd"}, {"pod-template-hash", templateHash}};
    return {{"app.kubernetes.io/name", pod.group == u"controller" ? QString("slurmctld") : pod.group}};
}

QJsonObject specOf(const Pod &pod)
{
    const QString image = "registry.example.org/slurm:" + Simulation::release();
    if (pod.isWorker()) {
        return json(R"({"containers": [
            {"name": "slurmd", "image": "%1", "securityContext": {"capabilities": {"add": ["SYS_NICE", "SYS_ADMIN"]}},
             "resources": {"limits": {"memory": "960Gi", "nvidia.com/gpu": "8"},
                           "requests": {"cpu": "96", "memory": "960Gi", "nvidia.com/gpu": "8"}}},
            {"name": "munged", "image": "%1"}],
          "affinity": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [
            {"matchExpressions": [{"key": "gpu.nvidia.com/class", "operator": "In", "values": ["%2"]}]}]}}}})",
                    image, pod.group.toUpper());
    }
    const QString daemon =
        pod.group == u"login" ? QString("sshd") : labelsOf(pod)[u"app.kubernetes.io/name"].toString();
    const bool isDatabase = daemon == u"mysql";
    QJsonObject main{{"name", daemon}, {"image", isDatabase ? QString("mysql:8.0.40") : image}};
    QJsonObject spec;
    if (isDatabase || daemon == u"slurmctld") {
        main["volumeMounts"] = QJsonArray{json(R"({"name": "data", "mountPath": "%1"})",
                                               isDatabase ? u"/var/lib/mysql" : u"/var/spool/slurmctld")};
        spec["volumes"] = QJsonArray{
            json(R"({"name": "data", "persistentVolumeClaim": {"claimName": "data-%1"}})", pod.name)};
    }
    // Too impatient for a schema migration, which the check before an upgrade points out.
    if (daemon == u"slurmdbd")
        main["livenessProbe"] = json(R"({"tcpSocket": {"port": 6819}, "initialDelaySeconds": 30})");
    spec["containers"] =
        isDatabase ? QJsonArray{main} : QJsonArray{main, QJsonObject{{"name", "munged"}, {"image", image}}};
    return spec;
}

QJsonObject templateOf(const Pod &pod)
{
    QJsonObject metadata{{"labels", labelsOf(pod)}};
    if (pod.rolledOutAt.isValid())
        metadata["annotations"] = json(R"({"kubectl.kubernetes.io/restartedAt": "%1"})",
                                       pod.rolledOutAt.toString(Qt::ISODateWithMs));
    return {{"metadata", metadata}, {"spec", specOf(pod)}};
}

QJsonObject ownerOf(const Pod &pod)
{
    const bool isDeployed = pod.group == u"accounting";
    return json(R"({"apiVersion": "%1", "kind": "%2", "name": "slurm-%3", "controller": true})",
                pod.isWorker() ? sunkApi : "apps/v1",
                pod.isWorker() ? u"NodeSet"
                : isDeployed   ? u"ReplicaSet"
                               : u"StatefulSet",
                isDeployed ? pod.group + u'-' + templateHash : pod.group);
}

QString schedulersWords(const Pod &pod)
{
    const bool isH100 = pod.group == u"h100";
    return QString("0/36 nodes are available: 1 node(s) had untolerated taint {maintenance: burn-in}, %1 "
                   "node(s) didn't match Pod's node affinity/selector, %2 Insufficient nvidia.com/gpu.")
        .arg(isH100 ? 11 : 26)
        .arg(isH100 ? 24 : 9);
}

QJsonObject eventAbout(const Pod &pod, const QString &reason, const QString &message, const QDateTime &at,
                       qint64 count = 1)
{
    return object("v1/Event", pod.name + u'.' + reason.toLower(), at,
                  json(R"({"involvedObject": {"kind": "Pod", "name": "%1", "uid": "%2"}, "type": "%3",
                           "reason": "%4", "message": "%5", "lastTimestamp": "%6", "count": %7})",
                       pod.name, uidOf(pod.name, pod.bornAt), reason == u"Started" ? u"Normal" : u"Warning",
                       reason, message, stamp(at), count));
}

} // namespace

QJsonObject KubeSimulation::describePod(const Pod &pod) const
{
    QJsonObject spec = specOf(pod);
    QJsonObject status;
    if (pod.isPending()) {
        status = json(R"({"phase": "Pending", "conditions": [{"type": "PodScheduled", "status": "False",
                          "reason": "Unschedulable", "message": "%1"}]})",
                      schedulersWords(pod));
    } else {
        QJsonArray containers;
        for (const QJsonValue container : spec.value(u"containers").toArray()) {
            const bool hasCrashed = pod.hasCrashed && containers.isEmpty();
            QJsonObject state = json(R"({"name": "%1", "ready": true, "restartCount": %2,
                         "state": {"running": {"startedAt": "%3"}}})",
                                     container[u"name"].toString(), int(hasCrashed),
                                     stamp(pod.bornAt.addSecs(hasCrashed ? 12 : 0)));
            if (hasCrashed)
                state["lastState"] = json(
                    R"({"terminated": {"exitCode": 1, "reason": "Error", "startedAt": "%1", "finishedAt": "%1"}})",
                    stamp(pod.bornAt));
            containers << state;
        }
        spec["nodeName"] = pod.machine;
        status = {{"phase", "Running"}, {"conditions", readiness()}, {"containerStatuses", containers}};
    }
    const QJsonObject metadata{{"labels", labelsOf(pod)}, {"ownerReferences", QJsonArray{ownerOf(pod)}}};
    return object("v1/Pod", pod.name, pod.bornAt,
                  {{"metadata", metadata}, {"spec", spec}, {"status", status}});
}

QJsonObject KubeSimulation::describeMachine(const Pod &guest) const
{
    QJsonObject labels{{"kubernetes.io/hostname", guest.machine},
                       {"node.coreweave.cloud/state", "production"}};
    QJsonObject allocatable = json(R"({"cpu": "32", "memory": "128Gi", "pods": "110"})");
    if (guest.isWorker()) {
        labels["gpu.nvidia.com/class"] = guest.group.toUpper();
        allocatable = json(R"({"cpu": "128", "memory": "2000Gi", "pods": "110", "nvidia.com/gpu": "8"})");
    }
    const QJsonObject spec =
        guest.machine == taintedMachine
            ? json(R"({"taints": [{"key": "maintenance", "value": "burn-in", "effect": "NoSchedule"}]})")
            : QJsonObject();
    const QJsonObject status{{"allocatable", allocatable},
                             {"conditions", readiness()},
                             {"nodeInfo", json(R"({"kubeletVersion": "v1.32.4"})")}};
    return object("v1/Node", guest.machine, m_foundedAt,
                  {{"metadata", QJsonObject{{"labels", labels}}}, {"spec", spec}, {"status", status}});
}

QJsonObject KubeSimulation::describeNodeSet(const QString &group) const
{
    int feasible = 0, present = 0, ready = 0, running = 0, drained = 0;
    for (const Pod &pod : m_pods) {
        if (pod.group != group)
            continue;
        const Simulation::Node *node = m_slurm.findNode(pod.name);
        feasible += int(pod.machine != taintedMachine);
        present += int(pod.exists);
        ready += int(pod.exists && !pod.isPending());
        running += int(m_slurm.isBusy(pod.name));
        drained += int(node && !node->reason.isEmpty() && !node->isDown);
    }
    QJsonObject body = json(R"({"metadata": {"labels": {"helm.sh/chart": "slurm-6.9.0"}},
        "status": {"desiredNumberScheduled": %1, "currentNumberScheduled": %2, "numberFeasible": %3,
                   "numberReady": %4, "numberRunning": %5, "numberDrain": %6}})",
                            m_replicas[group], present, feasible, ready, running, drained);
    body["spec"] = QJsonObject{{"replicas", m_replicas[group]},
                               {"template", templateOf(*std::ranges::find(m_pods, group, &Pod::group))}};
    return object(sunkApi + "/NodeSet", "slurm-" + group, m_foundedAt, body);
}

QList<QJsonObject> KubeSimulation::objects() const
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    QList<QJsonObject> all;
    QStringList machines;
    for (const Pod &pod : m_pods) {
        if (!machines.contains(pod.machine)) {
            machines << pod.machine;
            all << describeMachine(pod);
        }
        if (!pod.exists)
            continue;
        all << describePod(pod);
        // The scheduler tries again every five minutes, and events are kept for an hour.
        if (const qint64 age = pod.bornAt.secsTo(now); pod.isPending())
            all << eventAbout(pod, "FailedScheduling", schedulersWords(pod),
                              pod.bornAt.addSecs(age - age % 300), 1 + age / 300);
        else if (age < 3600)
            all << eventAbout(pod, "Started",
                              "Started container " + specOf(pod).value(u"containers")[0][u"name"].toString(),
                              pod.bornAt);
        if (pod.isWorker())
            continue;

        all << object(pod.group == u"accounting" ? QString("apps/v1/Deployment") : "apps/v1/StatefulSet",
                      "slurm-" + pod.group, m_foundedAt,
                      {{"spec", QJsonObject{{"replicas", 1}, {"template", templateOf(pod)}}},
                       {"status", json(R"({"observedGeneration": 1, "replicas": 1, "readyReplicas": 1})")}});
        if (specOf(pod).contains(u"volumes"))
            all << object("v1/PersistentVolumeClaim", "data-" + pod.name, m_foundedAt, json(R"({
                "spec": {"storageClassName": "shared", "resources": {"requests": {"storage": "64Gi"}}},
                "status": {"phase": "Bound", "capacity": {"storage": "64Gi"}}})"));
    }
    for (const auto &[group, replicas] : m_replicas.asKeyValueRange())
        all << describeNodeSet(group);
    return all << object("v1/Pod", "chat-server-0", m_foundedAt.addDays(40),
                         json(R"({"metadata": {"namespace": "inference"},
                                  "spec": {"nodeName": "%1", "containers": [
                                      {"name": "server", "resources": {"limits": {"nvidia.com/gpu": "4"},
                                                                       "requests": {"nvidia.com/gpu": "4"}}}]},
                                  "status": {"phase": "Running"}})",
                              takenMachine));
}

} // namespace gresdeck::demo
