#pragma once

#include "pages/list_page.h"

namespace gresdeck::ui {

class JobPane;
class Segments;

class JobsPage : public ListPage
{
    Q_OBJECT

public:
    explicit JobsPage(Cluster &cluster);

    void open(const Destination &destination) override;

    /// If exactly one is selected.
    std::optional<slurm::Job> selectedJob() const;

signals:
    void runRequested(const gresdeck::slurm::Job &job);

private:
    JobsPage(Cluster &cluster, TableOf<slurm::Job> *model, JobPane *pane);

    Error emptiness() const override;
    void showSelection(const QStringList &keys) override;
    void selectWanted();
    void takeSnapshot();

    TableOf<slurm::Job> *m_model;
    JobPane *m_pane;
    Segments *m_scope;
    QLabel *m_summary;
    QString m_wanted; // To select once it is in the list.
    QTimer m_clock;
};

} // namespace gresdeck::ui
