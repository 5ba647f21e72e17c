#pragma once

#include "cluster/cluster.h"
#include "slurm/containers.h"

// The ways into a job or a node. They are taken at the user's request, so they may ask for a login.
namespace gresdeck {

/// Where a shell or command should run.
struct Place {
    std::optional<slurm::Job> job;      ///< Without one, it is reached by SSH.
    QString node;                       ///< Empty for the job's first node, or for the login node.
    QString container;                  ///< A container of the job, by name.
    std::optional<qint64> containerPid; ///< Spares a search, when the container has just been found.

    /// "4182 · gpu-03 · train"
    QString title() const;
};

/// One of a job's nodes, by default the first, as a place that is reached by SSH and not through Slurm.
[[nodiscard]] Result<Place> besideJob(const slurm::Job &job, const QString &node);

/// Fails, with the reason, for a job that we cannot add a step to.
void locate(Cluster &cluster, const slurm::Job &job, Asking asking, QObject *context,
            const Handler<slurm::Allocation> &handler);

/// With an empty `node`, on all the job's nodes.
void findContainers(Cluster &cluster, const slurm::Job &job, const QString &node, QObject *context,
                    const Handler<QList<slurm::Container>> &handler);

/// What to do at a place: run words, or with none a shell.
struct Errand {
    QStringList words;
    bool hasTerminal = true;
    QString statusMarker; ///< Without a terminal: see slurm::execCommand().
};

void commandFor(Cluster &cluster, const Place &place, const Errand &errand, QObject *context,
                const Handler<Command> &handler);

} // namespace gresdeck
