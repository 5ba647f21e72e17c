#include "kubernetes/live/plan_inputs.h"

#include "base/tr.h"
#include "cluster/kubernetes_feed.h"

#include <QStandardPaths>

namespace gresdeck {
namespace {

using Jobs = Snapshot<slurm::Job>;

/// Fails if the list may be incomplete, so that it is never taken for an empty one.
void readEveryonesJobs(Cluster &cluster, const QStringList &nodes, QObject *context,
                       const Handler<Jobs> &handler)
{
    const auto listUnlessHidden = [=, &cluster](const Result<> &learned) {
        if (cluster.permissions().hides(u"jobs"))
            return handler(failure(ErrorKind::Refused,
                                   Tr::tr("This cluster hides other people's jobs from you (PrivateData).")));
        if (!learned && !cluster.config().value())
            return handler(failure(learned.error()));
        ask(cluster.transport(), slurm::listJobsOn(nodes), context, [handler](const Result<Jobs> &jobs) {
            if (jobs && jobs->unreadable > 0)
                return handler(failure(ErrorKind::UnexpectedOutput,
                                       Tr::tr("Slurm's list of the jobs could not be read in full.")));
            handler(jobs);
        });
    };
    cluster.permissions().learn(context, listUnlessHidden, std::chrono::seconds(0));
}

void askSlurm(Cluster &cluster, const kube::ResourcesPtr &resources, const QList<const kube::Pod *> &pods,
              QObject *context, const Handler<kube::PlanInputs> &handler)
{
    if (cluster.state() != Cluster::State::Ready) {
        const auto closed = failure(ErrorKind::Unreachable,
                                    Tr::tr("There is no connection to Slurm on %1.").arg(cluster.name()));
        return handler(kube::PlanInputs{resources, closed, closed});
    }
    ask(cluster.transport(), with(Prompting::Allowed, slurm::listNodes()), context,
        [&cluster, resources, pods, context, handler](const Result<Snapshot<slurm::Node>> &nodes) {
            if (!nodes)
                return handler(kube::PlanInputs{resources, nodes, failure(nodes.error())});
            // squeue rejects a name that Slurm does not know.
            QStringList names;
            for (const kube::Pod *pod : pods) {
                if (nodes->find(pod->slurmNode))
                    names << pod->slurmNode;
            }
            if (names.isEmpty())
                return handler(kube::PlanInputs{resources, nodes});
            readEveryonesJobs(cluster, names, context, [resources, nodes, handler](const Result<Jobs> &jobs) {
                handler(kube::PlanInputs{resources, nodes, jobs});
            });
        });
}

} // namespace

void readPlanInputs(Cluster &cluster, const kube::Reach &reach, QObject *context,
                    const Handler<kube::PlanInputs> &handler)
{
    KubernetesFeed *kubernetes = cluster.kubernetes();
    if (!kubernetes) {
        const Error plain{ErrorKind::Input,
                          Tr::tr("%1 is not set up as a cluster on Kubernetes.").arg(cluster.name()),
                          Tr::tr("Name its namespace in the profile, or with --kube-namespace.")};
        return later(context, [handler, plain] { handler(failure(plain)); });
    }
    kubernetes->read(context,
                     [&cluster, reach, context, handler](const Result<kube::ResourcesPtr> &resources) {
                         if (!resources)
                             handler(failure(resources.error()));
                         else if (const auto pods = reach.podsIn(**resources); pods.isEmpty())
                             handler(kube::PlanInputs{*resources});
                         else
                             askSlurm(cluster, *resources, pods, context, handler);
                     });
}

QString podLogsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gresdeck/pod-logs";
}

} // namespace gresdeck
