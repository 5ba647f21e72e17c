#pragma once

#include "access/job_run.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace gresdeck::ui {

class Banner;
class Placeholder;

/// Runs a command on all of a job's nodes, and lists them in groups that answered alike.
class RunPane : public QWidget
{
    Q_OBJECT

public:
    RunPane(Cluster &cluster, slurm::Job job);

private:
    void runOrStop();
    void showGroups();
    void showOutput();

    Cluster &m_cluster;
    slurm::Job m_job;
    std::unique_ptr<JobRun> m_run;
    QList<slurm::OutcomeGroup> m_groups;
    QLineEdit *m_line;
    QComboBox *m_place;
    QPushButton *m_go;
    Banner *m_banner;
    QListWidget *m_list;
    QPlainTextEdit *m_output;
    Placeholder *m_placeholder;
};

} // namespace gresdeck::ui
