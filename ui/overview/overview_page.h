#pragma once

#include "cluster/slow_feeds.h"
#include "common/page.h"
#include "models/overview.h"

namespace gresdeck {
class KubernetesFeed;
}

namespace gresdeck::ui {

class Banner;
class FigureButton;
class FigureCard;
class FigureTable;

/// A summary of the cluster and of the user's jobs. It does nothing while it is hidden.
class OverviewPage : public Page
{
    Q_OBJECT

public:
    explicit OverviewPage(Cluster &cluster);

protected:
    void showEvent(QShowEvent *) override;

private:
    QWidget *makeCards();
    void takeNodes();
    void takeJobs();
    void takePods();
    void showNodes(const NodeOverview &overview);
    void showJobs(const JobOverview &overview);
    void showAttention();
    Figure place(const Finding &finding) const;
    void openFindings(const QString &index);
    void updateBanner();
    void follow(const Figure::Link &link);

    SlowFeeds m_slow;
    KubernetesFeed *m_kubernetes; // Null on a plain cluster.
    Banner *m_banner;
    FigureButton *m_allocated;
    FigureButton *m_free;
    FigureButton *m_outOfService;
    FigureButton *m_wholeNodes;
    FigureButton *m_healthy;
    FigureCard *m_types;
    FigureCard *m_partitions;
    FigureCard *m_states;
    FigureCard *m_jobs;
    FigureCard *m_attention;
    FigureCard *m_maintenance;
    FigureTable *m_jobCounts;
    std::optional<QList<Finding>> m_nodeFindings; // Nothing while the list is not known.
    std::optional<QList<Finding>> m_jobFindings;
    std::optional<QList<Finding>> m_podFindings;
    QList<Finding> m_findings;            // As they are shown, with those of GPUs.
    std::optional<QObject> m_nodeRequest; // Renewing one drops the answer to the one before.
    std::optional<QObject> m_jobRequest;
    std::optional<QObject> m_podRequest;
};

} // namespace gresdeck::ui
