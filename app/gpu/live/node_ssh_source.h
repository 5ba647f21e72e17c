#pragma once

#include "gpu/live/job_follower.h"
#include "gpu/live/sampler_source.h"

#include <QSet>

namespace gresdeck {

/// Samples nodes over SSH, or without it in their pods: all their GPUs, or those of a job, whoever owns it.
/// Only start(Prompting::Allowed) can lead to a question.
class NodeSshSource : public SamplerSource
{
    Q_OBJECT

public:
    struct Limits {
        qsizetype sessions = 64; ///< The nodes beyond are left out.
        qsizetype logins = 8;    ///< At a time.
    };

    NodeSshSource(Cluster &cluster, const GpuSubject &subject) : NodeSshSource(cluster, subject, Limits()) {}
    NodeSshSource(Cluster &cluster, GpuSubject subject, Limits limits);

    QString name() const override;
    void start(Prompting prompting) override;

private:
    struct Login {
        NodeName node;
        Prompting prompting = Prompting::Never;
        int restarts = 0;
    };

    QString method() const;
    void findNodes(const QList<slurm::Share> &shares, Prompting prompting);
    void launch(const QList<slurm::Share> &shares, Prompting prompting, const Snapshot<slurm::Node> &nodes);
    void proceed();
    void logIn(const Login &login);
    void endSession(const Login &login, const Result<int> &status, const QByteArray &errors);
    void select(const slurm::Share &share, gpu::NodeReport &report) override;

    /// All that start() begins afresh.
    struct Progress {
        QHash<QString, qint64> gpusOn; // By Slurm's count.
        QList<Login> waiting;
        QSet<QString> loggingIn;
        qsizetype alive = 0; // The nodes that have not been given up on.
        qsizetype leftOut = 0;
        qsizetype refusals = 0;
        bool isAdmitted = false; // By any node.
    };

    GpuSubject m_subject;
    Limits m_limits;
    JobFollower m_follower;
    Progress m_progress;
};

} // namespace gresdeck
