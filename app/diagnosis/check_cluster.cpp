#include "base/async.h"
#include "base/tr.h"
#include "diagnosis/explain.h"
#include "diagnosis/inquiry.h"
#include "rules/cluster_checks.h"

namespace gresdeck {
namespace {

rules::ClusterFacts factsOf(const Cluster &cluster)
{
    rules::ClusterFacts facts{.name = cluster.name(),
                              .site = cluster.site(),
                              .warnings = cluster.warnings(),
                              .mayWrite = !cluster.policy().isReadOnly};
    if (cluster.state() != Cluster::State::Ready) {
        facts.closed = cluster.error().value_or(
            Error{.kind = ErrorKind::Unreachable,
                  .message = Tr::tr("There is no connection to %1.").arg(cluster.name())});
    }
    return facts;
}

void readOn(Cluster &cluster, const rules::ClusterFacts &facts, const Readings &readings, QObject *context,
            const Explained &then)
{
    const Probes probes = rules::nextClusterProbes(facts, readings);
    if (probes.isEmpty())
        return compute([facts, readings] { return rules::judgeCluster(facts, readings); }, context, then);
    Inquiry::of(cluster).read(probes, context, [&cluster, facts, readings, context, then](Readings more) {
        // What failed with the connection says nothing about Slurm.
        if (!facts.closed && cluster.state() != Cluster::State::Ready)
            return checkCluster(cluster, context, then);
        more.insert(readings);
        readOn(cluster, facts, more, context, then);
    });
}

} // namespace

void checkCluster(Cluster &cluster, QObject *context, const Explained &then)
{
    if (cluster.state() != Cluster::State::Connecting)
        return readOn(cluster, factsOf(cluster), {}, context, then);
    QObject::connect(
        &cluster, &Cluster::stateChanged, context,
        [&cluster, context, then] { checkCluster(cluster, context, then); }, Qt::SingleShotConnection);
}

} // namespace gresdeck
