#pragma once

#include "cluster/cluster.h"
#include "slurm/fan_out.h"

#include <list>

namespace gresdeck {

/// Runs one line on every node of a job, once, at the user's request. Destroying it hangs up on the line.
class JobRun : public QObject
{
    Q_OBJECT

public:
    /// With a container, whose name may be empty if the job has only one, the line runs in there.
    JobRun(Cluster &cluster, const slurm::Job &job, QString line, std::optional<QString> container);

    bool isRunning() const { return m_isRunning; }
    void stop();

    /// Nodes appear as they answer: a stuck one holds up none of the others.
    QList<slurm::OutcomeGroup> groups() const { return slurm::groupOutcomes(m_nodes, m_outcomes); }

    /// Of the job's running containers, once it has looked.
    const QStringList &containerNames() const { return m_containerNames; }
    const std::optional<Error> &error() const { return m_error; }

signals:
    void changed();

private:
    struct Step {
        std::unique_ptr<Channel> channel;
        slurm::FanOutReader reader;
        QByteArray errors;
    };

    [[nodiscard]] Result<QList<slurm::Container>> choose(const QList<slurm::Container> &all,
                                                         const slurm::Job &job);
    void launch(const slurm::Allocation &allocation, const QList<slurm::Container> &containers);
    void fail(const Error &error);

    Cluster &m_cluster;
    QString m_line;
    std::optional<QString> m_container;
    QStringList m_nodes;
    QHash<QString, slurm::NodeOutcome> m_outcomes;
    QStringList m_containerNames;
    std::optional<Error> m_error;
    bool m_isRunning = true;
    std::list<Step> m_steps;
    QTimer m_announcer;
};

} // namespace gresdeck
