#pragma once

#include "cluster/cluster.h"
#include "kubernetes/resources.h"

namespace gresdeck {

/// The Kubernetes side of a cluster. It needs neither Slurm nor an open transport.
class KubernetesFeed : public Feed
{
    Q_OBJECT

public:
    KubernetesFeed(Cluster &cluster, kube::Scope scope);

    const kube::Scope &scope() const { return m_scope; }

    /// Null until the first answer.
    const kube::ResourcesPtr &resources() const { return m_resources; }
    QDateTime takenAt() const override { return m_resources ? m_resources->takenAt : QDateTime(); }
    int unreadable() const override { return 0; }

    /// The nodes to show beside the pods. Null while Slurm does not answer: what it said before it went down
    /// must not pass for its present view.
    SnapshotPtr<slurm::Node> slurmsView() const;

    /// Starts polling: often while its tab is shown, and otherwise seldom.
    void setShown(bool shown);

    /// The cluster's poll rate has changed.
    void keepPollRate();

    /// Reads them anew, for a question that must not rest on an old answer.
    void read(QObject *context, const Handler<kube::ResourcesPtr> &handler);

private:
    void fetch(Prompting prompting, QObject *context, Handler<> done) override;
    void discover(QObject *context, const Handler<kube::ResourcesPtr> &handler);
    void readClock(QObject *context, const Handler<kube::ResourcesPtr> &handler);

    Cluster &m_cluster;
    kube::Scope m_scope;
    std::optional<QStringList> m_operatorKinds;
    kube::ResourcesPtr m_resources;
    std::optional<std::chrono::milliseconds> m_clockOffset; // For as long as Slurm has not been reached.
    bool m_isShown = false;
};

} // namespace gresdeck
