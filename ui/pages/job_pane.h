#pragma once

#include "cluster/access.h"
#include "widgets/detail_pane.h"

namespace gresdeck::ui {

class Banner;
class NodeTools;

/// The details of the selected jobs, and the ways into a single one.
class JobPane : public DetailPane
{
    Q_OBJECT

public:
    explicit JobPane(Cluster &cluster);

    /// Call again whenever their figures may have moved on.
    void setJobs(std::vector<slurm::Job> jobs);

signals:
    void shellRequested(const gresdeck::Place &place);
    void runRequested(const gresdeck::slurm::Job &job);
    void gpusRequested(const gresdeck::slurm::Job &job);
    void logsRequested(const gresdeck::slurm::Job &job);

private:
    void showOne(const slurm::Job &job);
    void showMany();
    void fetchDetail();
    void attach(const QString &node);
    void offerContainers(const slurm::Job &job, const QList<slurm::Container> &containers);

    Cluster &m_cluster;
    std::vector<slurm::Job> m_jobs;
    QString m_subject; // What the detail and the banner are about.
    std::optional<Result<slurm::Job>> m_detail;
    std::unique_ptr<QObject> m_requests;
    QTimer m_settle;
    bool m_isSearching = false;
    SplitButton *m_shell;
    SplitButton *m_attach;
    SplitButton *m_inspect;
    QPushButton *m_run;
    QPushButton *m_containers;
    QPushButton *m_gpus;
    QPushButton *m_logs;
    QPushButton *m_cancel;
    NodeTools *m_tools;
    QLabel *m_obstacle;
    Banner *m_banner;
};

} // namespace gresdeck::ui
