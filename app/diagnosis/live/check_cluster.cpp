#include "cluster/kubernetes_feed.h"
#include "diagnosis/cluster/checks.h"
#include "diagnosis/live/explain.h"

namespace gresdeck {
namespace {

void whenSettled(Cluster &cluster, QObject *context, const std::function<void()> &then)
{
    if (cluster.state() != Cluster::State::Connecting)
        return then();
    QObject::connect(
        &cluster, &Cluster::stateChanged, context,
        [&cluster, context, then] { whenSettled(cluster, context, then); }, Qt::SingleShotConnection);
}

} // namespace

void checkCluster(Cluster &cluster, QObject *context, const Explained &then)
{
    whenSettled(cluster, context, [=, &cluster] {
        auto *attempt = new QObject(context);
        // What fails with the connection says nothing about Slurm, so the check then starts again.
        if (cluster.state() == Cluster::State::Ready) {
            QObject::connect(&cluster, &Cluster::stateChanged, attempt, [=, &cluster] {
                delete attempt;
                checkCluster(cluster, context, then);
            });
        }
        diagnose(cluster, diagnosis::judgeCluster, attempt, [=, &cluster](const Diagnosis &ofSlurm) {
            cluster.disconnect(attempt);
            attempt->deleteLater();
            addKubernetes(cluster, ofSlurm, context, then);
        });
    });
}

void checkUpgradeTo(Cluster &cluster, const QString &release, QObject *context, const Explained &then)
{
    const auto judge = [=, &cluster](const Result<kube::ResourcesPtr> &resources) {
        diagnose(cluster, std::bind_front(diagnosis::judgeUpgrade, diagnosis::Upgrade{release, resources}),
                 context, then);
    };
    whenSettled(cluster, context, [&cluster, context, judge] {
        if (KubernetesFeed *kubernetes = cluster.kubernetes())
            kubernetes->read(context, judge);
        else
            judge(kube::ResourcesPtr());
    });
}

} // namespace gresdeck
