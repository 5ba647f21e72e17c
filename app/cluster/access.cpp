#include "cluster/access.h"

#include "base/tr.h"

namespace gresdeck {
namespace {

void findContainersIn(Cluster &cluster, const slurm::Allocation &allocation, const QString &node,
                      QObject *context, const Handler<QList<slurm::Container>> &handler)
{
    if (const auto query = slurm::findContainers(allocation, node))
        ask(cluster.transport(), with(Asking::Allowed, *query), context, handler);
    else
        handler(failure(query.error()));
}

Result<Command> stepFor(const slurm::Allocation &allocation, const QString &node,
                        std::optional<qint64> containerPid, const Errand &errand)
{
    return allocation.shareOn(node).map([&](const slurm::Share &share) {
        const slurm::Entry entry{.share = share, .containerPid = containerPid};
        Command command = errand.hasTerminal
                              ? slurm::shellCommand(allocation, entry)
                              : slurm::execCommand(allocation, entry, errand.words, errand.statusMarker);
        command.asking = Asking::Allowed;
        return command;
    });
}

/// Asks Slurm for the node's address only where no list of nodes is at hand, and does without if it must.
void findNode(Cluster &cluster, const QString &name, QObject *context,
              const std::function<void(const NodeName &)> &then)
{
    if (name.isEmpty() || cluster.nodes().snapshot())
        return later(context, [then, node = cluster.nodeNamed(name)] { then(node); });
    ask(cluster.transport(), slurm::listNodes(name), context,
        [name, then](const Result<Snapshot<slurm::Node>> &nodes) {
            const slurm::Node *node = nodes ? nodes->find(name) : nullptr;
            then({name, node ? node->address : QString()});
        });
}

} // namespace

QString Place::title() const
{
    QStringList parts{job ? job->id : QString(), node.isEmpty() && job ? job->nodes().value(0) : node,
                      container};
    parts.removeAll(QString());
    return parts.isEmpty() ? Tr::tr("Login node") : parts.join(" · ");
}

Result<Place> besideJob(const slurm::Job &job, const QString &node)
{
    const QStringList nodes = job.nodes();
    if (nodes.isEmpty())
        return failure(ErrorKind::Refused, Tr::tr("Job %1 has not started yet.").arg(job.id));
    if (!node.isEmpty() && !nodes.contains(node))
        return failure(slurm::notOnNode(job, node));
    return Place{.node = node.isEmpty() ? nodes.constFirst() : node};
}

void locate(Cluster &cluster, const slurm::Job &job, Asking asking, QObject *context,
            const Handler<slurm::Allocation> &handler)
{
    if (const auto enterable = slurm::checkEnterable(job, cluster.site().user); !enterable)
        return later(context, [handler, enterable] { handler(failure(enterable.error())); });
    ask(cluster.transport(), with(asking, slurm::findAllocation(job, cluster.site().version)), context,
        handler);
}

void findContainers(Cluster &cluster, const slurm::Job &job, const QString &node, QObject *context,
                    const Handler<QList<slurm::Container>> &handler)
{
    locate(cluster, job, Asking::Allowed, context,
           [&cluster, node, context, handler](const Result<slurm::Allocation> &allocation) {
               if (!allocation)
                   return handler(failure(allocation.error()));
               findContainersIn(cluster, *allocation, node, context, handler);
           });
}

void commandFor(Cluster &cluster, const Place &place, const Errand &errand, QObject *context,
                const Handler<Command> &handler)
{
    if (!place.job) {
        return findNode(cluster, place.node, context, [errand, handler](const NodeName &node) {
            handler(Command{.program = errand.words.value(0),
                            .arguments = errand.words.mid(1),
                            .node = node,
                            .asking = Asking::Allowed});
        });
    }
    locate(cluster, *place.job, Asking::Allowed, context,
           [=, &cluster](const Result<slurm::Allocation> &allocation) {
               if (!allocation)
                   return handler(failure(allocation.error()));
               if (place.container.isEmpty() || place.containerPid)
                   return handler(stepFor(*allocation, place.node, place.containerPid, errand));

               findContainersIn(cluster, *allocation, place.node, context,
                                [=](const Result<QList<slurm::Container>> &all) {
                                    const auto matches = all.and_then([&place](const auto &found) {
                                        return slurm::matchContainers(found, *place.job, place.container);
                                    });
                                    if (!matches)
                                        return handler(failure(matches.error()));
                                    handler(stepFor(*allocation, matches->constFirst().node,
                                                    matches->constFirst().pid, errand));
                                });
           });
}

} // namespace gresdeck
