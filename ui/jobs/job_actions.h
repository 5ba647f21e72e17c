#pragma once

#include "base/plan.h"
#include "base/tr.h"
#include "cluster/cluster.h"

#include <QAction>

namespace gresdeck::ui {

/// The changes that can be made to the selected jobs. Each opens a plan; one that does not apply is disabled,
/// and says why in its tooltip.
class JobActions : public QObject
{
    Q_OBJECT

public:
    JobActions(Cluster &cluster, QWidget *parent);

    /// `ids` are keys of the JobList. `jobs` is what they stand for now.
    void setJobs(const QStringList &ids, const std::vector<slurm::Job> &jobs);

    QList<QAction *> all() const { return {hold, release, requeue, signal, limit, cancel}; }

    QAction *const hold = new QAction(Tr::tr("Hold…"), this);
    QAction *const release = new QAction(Tr::tr("Release…"), this);
    QAction *const requeue = new QAction(Tr::tr("Requeue…"), this);
    QAction *const signal = new QAction(Tr::tr("Send a signal…"), this);
    QAction *const limit = new QAction(Tr::tr("Change the time limit…"), this);
    QAction *const cancel = new QAction(Tr::tr("Cancel…"), this);

private:
    using SimplePlan = Result<Plan> (*)(const std::vector<slurm::Job> &, const QString &);
    QList<std::pair<QAction *, SimplePlan>> simplePlans() const;

    void proposeSignal();
    void proposeLimit();

    Cluster &m_cluster;
    QWidget *m_parent;
    QStringList m_ids;
};

} // namespace gresdeck::ui
