#pragma once

#include "demo/simulation.h"
#include "kubernetes/kubectl.h"

#include <QJsonObject>

namespace gresdeck::demo {

/// The SUNK namespace in which the simulated cluster runs: each of its nodes is a pod. It answers the kubectl
/// commands that the product sends, in kubectl's formats, and is no general emulator.
class KubeSimulation
{
public:
    struct Pod {
        QString name;
        QString group;   ///< Its workload's or NodeSet's name, without "slurm-".
        QString machine; ///< Where it runs, or would run but for its fault.
        QDateTime bornAt;
        bool hasCrashed = false; ///< Once, soon after its birth.
        bool exists = true;      ///< A worker that is scaled away keeps its place.
        QDateTime rolledOutAt;   ///< When its workload was last restarted.

        bool isWorker() const { return name.startsWith(u"gpu-"); }
        bool isPending() const { return machine == taintedMachine || machine == takenMachine; }
    };

    explicit KubeSimulation(Simulation &slurm);

    static kube::Scope scope() { return {"demo", "tenant-slurm"}; }

    /// For all but what runs inside a pod.
    Reply answer(const QStringList &arguments);

    /// The pod that an exec or a log is asked of, if it has containers to show.
    tl::expected<Pod, Reply> runningPod(const QStringList &arguments) const;

    /// Does what the operator would have done since it was last called.
    void reconcile();

private:
    // Two of the faults. The third is the node that is silent, whose pod has lost its network.
    static constexpr QStringView taintedMachine = u"h100-25";
    static constexpr QStringView takenMachine = u"a100-09";

    // What happens: kube_simulation.cpp
    Reply get(const QStringList &arguments) const;
    Reply showLog(const QStringList &arguments) const;
    Reply scale(const QString &group, int replicas);
    Reply restart(const QString &reference);
    void replace(Pod &pod);

    // How Kubernetes says it: kube_simulation_objects.cpp
    QList<QJsonObject> objects() const;
    QJsonObject describePod(const Pod &pod) const;
    QJsonObject describeMachine(const Pod &guest) const;
    QJsonObject describeNodeSet(const QString &group) const;

    Simulation &m_slurm;
    QDateTime m_foundedAt = QDateTime::currentDateTimeUtc().addDays(-41);
    std::vector<Pod> m_pods;
    QMap<QString, int> m_replicas; // By group.
};

} // namespace gresdeck::demo
