#pragma once

#include "access/exec_target.h"
#include "widgets/sheet.h"

class QScrollArea;

namespace gresdeck::ui {

class Banner;

/// A job's running and stale containers, and apart from them, a fresh one from an image.
class ContainerSheet : public Sheet
{
    Q_OBJECT

public:
    ContainerSheet(Cluster &cluster, slurm::Job job, QWidget *parent);

signals:
    void shellRequested(const gresdeck::Place &place);

private:
    void reload();
    QWidget *makeEntry(const slurm::Allocation &allocation, const QList<slurm::Container> &group);
    void addFreshContainer();
    void enter(const Place &place);

    Cluster &m_cluster;
    slurm::Job m_job;
    Banner *m_banner;
    QScrollArea *m_list;
};

} // namespace gresdeck::ui
