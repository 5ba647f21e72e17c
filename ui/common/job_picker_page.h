#pragma once

#include "common/page.h"

class QComboBox;

namespace gresdeck::ui {

/// A page about one job at a time, with a picker of the user's own. It starts nothing on the cluster
/// until it is first seen; then it takes the first job that suits it.
class JobPickerPage : public Page
{
    Q_OBJECT

public:
    void open(const Destination &destination) override;

    /// Whether the picker offers this job.
    virtual bool suits(const slurm::Job &job) const;

protected:
    using Filter = bool (*)(const slurm::Job &);
    JobPickerPage(Cluster &cluster, const QString &name, Filter filter);

    const std::optional<slurm::Job> &job() const { return m_job; }

    QComboBox *picker() const { return m_picker; }

    /// Starts on job(), which is another one, or one that has changed its state.
    virtual void openJob() = 0;

    /// There is no job to show. `isKnown` is false while the queue has not been read.
    virtual void showNoJob(bool isKnown) = 0;

    /// Whether it takes this job without being asked to, when it has none.
    virtual bool takesUnasked(const slurm::Job &) const { return true; }

    void showEvent(QShowEvent *) override { followQueue(); }
    void followQueue();

private:
    void showJob(const slurm::Job &job);

    Filter m_filter;
    QComboBox *m_picker;
    QStringList m_offered;
    std::optional<slurm::Job> m_job;
};

} // namespace gresdeck::ui
