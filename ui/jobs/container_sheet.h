#pragma once

#include "access/exec_target.h"
#include "widgets/banner.h"
#include "widgets/layout.h"
#include "widgets/sheet.h"

class QScrollArea;

namespace gresdeck::ui {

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
    Banner *m_banner = new Banner("containersBanner");
    QScrollArea *m_list = makeScroller();
};

} // namespace gresdeck::ui
