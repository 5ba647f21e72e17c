#pragma once

#include "common/page.h"
#include "widgets/detail_pane.h"

namespace gresdeck::ui {

class Banner;
class JobActions;
class JobSections;

/// Everything about the selected jobs: shells into one, the changes to any number, and their details.
class JobPane : public DetailPane
{
    Q_OBJECT

public:
    explicit JobPane(Cluster &cluster);

    /// Keys of the JobList. Call it again whenever the list has changed.
    void setSelection(const QStringList &ids);

    /// Moves the clocks on.
    void tick();

    QList<QAction *> offers() override;

signals:
    void shellRequested(const gresdeck::Place &place);
    void runRequested(const gresdeck::slurm::Job &job);
    void navigationRequested(const gresdeck::ui::Destination &destination);

private:
    void updateButtons();
    void showChanges(const QStringList &ids, const std::vector<slurm::Job> &jobs);
    void renewRetries(const std::vector<slurm::Job> &jobs);
    void attach(const QString &node);
    void offerContainers(const slurm::Job &job, const QList<slurm::Container> &containers);

    Cluster &m_cluster;
    std::optional<slurm::Job> m_job; // If exactly one is selected, and it is not a whole array.
    QStringList m_subject;           // The jobs and states that the banner and the retries are about.
    std::unique_ptr<QObject> m_search;
    JobActions *m_changes;
    QList<QAction *> m_retries;
    SplitButton *m_shell;
    SplitButton *m_attach;
    SplitButton *m_inspect;
    QPushButton *m_firstError;
    QPushButton *m_resubmit;
    QPushButton *m_gpus;
    QPushButton *m_logs;
    QPushButton *m_hold;
    QPushButton *m_cancel;
    QPushButton *m_run;
    QPushButton *m_containers;
    QPushButton *m_bundle;
    QLabel *m_obstacle;
    Banner *m_banner;
    JobSections *m_sections;
};

} // namespace gresdeck::ui
