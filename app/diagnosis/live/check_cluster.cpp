#include "base/async.h"
#include "base/tr.h"
#include "cluster/kubernetes_feed.h"
#include "cluster/probe_runner.h"
#include "diagnosis/live/check_kubernetes.h"
#include "diagnosis/live/upgrade.h"

#include <QPointer>

namespace gresdeck {
namespace {

diagnosis::ClusterFacts factsOf(const Cluster &cluster)
{
    diagnosis::ClusterFacts facts{.name = cluster.name(),
                                  .site = cluster.site(),
                                  .warnings = cluster.warnings(),
                                  .mayWrite = !cluster.settings().isReadOnly};
    if (cluster.state() != Cluster::State::Ready) {
        facts.closed = cluster.error().value_or(
            Error{.kind = ErrorKind::Unreachable,
                  .message = Tr::tr("There is no connection to %1.").arg(cluster.name())});
    }
    return facts;
}

void whenSettled(Cluster &cluster, QObject *context, const std::function<void()> &then)
{
    if (cluster.state() != Cluster::State::Connecting)
        return then();
    QObject::connect(
        &cluster, &Cluster::stateChanged, context,
        [&cluster, context, then] { whenSettled(cluster, context, then); }, Qt::SingleShotConnection);
}

void checkSlurm(Cluster &cluster, QObject *context, const Explained &then);

void readOn(Cluster &cluster, const diagnosis::ClusterFacts &facts, const Readings &readings,
            QObject *context, const Explained &then)
{
    const Probes probes = diagnosis::nextClusterProbes(facts, readings);
    if (probes.isEmpty())
        return compute([facts, readings] { return diagnosis::judgeCluster(facts, readings); }, context, then);
    cluster.probes().read(probes, context, [&cluster, facts, readings, context, then](Readings more) {
        // What failed with the connection says nothing about Slurm.
        if (!facts.closed && cluster.state() != Cluster::State::Ready)
            return checkSlurm(cluster, context, then);
        more.insert(readings);
        readOn(cluster, facts, more, context, then);
    });
}

void checkSlurm(Cluster &cluster, QObject *context, const Explained &then)
{
    whenSettled(cluster, context,
                [&cluster, context, then] { readOn(cluster, factsOf(cluster), {}, context, then); });
}

void readOn(Cluster &cluster, const diagnosis::UpgradeFacts &facts, const Readings &readings,
            QObject *context, const Explained &then)
{
    const Probes probes = diagnosis::nextUpgradeProbes(facts, readings);
    if (probes.isEmpty())
        return compute([facts, readings] { return diagnosis::judgeUpgrade(facts, readings); }, context, then);
    cluster.probes().read(probes, context, [&cluster, facts, readings, context, then](Readings more) {
        more.insert(readings);
        readOn(cluster, facts, more, context, then);
    });
}

} // namespace

void checkCluster(Cluster &cluster, QObject *context, const Explained &then)
{
    checkSlurm(cluster, context,
               [&cluster, alive = QPointer(&cluster), context, then](const Diagnosis &ofSlurm) {
                   if (alive)
                       addKubernetes(cluster, ofSlurm, context, then);
               });
}

void checkUpgradeTo(Cluster &cluster, const QString &release, QObject *context, const Explained &then)
{
    const auto withResources = [&cluster, release, context,
                                then](const Result<kube::ResourcesPtr> &resources) {
        readOn(cluster, diagnosis::UpgradeFacts{factsOf(cluster), release, resources}, {}, context, then);
    };
    whenSettled(cluster, context, [&cluster, context, withResources] {
        if (KubernetesFeed *kubernetes = cluster.kubernetes())
            kubernetes->read(context, withResources);
        else
            withResources(kube::ResourcesPtr());
    });
}

} // namespace gresdeck
