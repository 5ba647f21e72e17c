#pragma once

#include "cluster/accounting_feed.h"
#include "cluster/audit_trail.h"
#include "cluster/job_archive.h"
#include "cluster/job_list.h"

namespace gresdeck {

/// Passes calls on to the parts that Cluster owns, until its callers use those.
class History : public JobList
{
    Q_OBJECT

public:
    History(Cluster &cluster, AuditTrail &audit, JobArchive &archive);

    void refresh(Prompting prompting) { m_accounting.catchUp(prompting); }
    const Feed &accounting() const { return m_accounting; }
    std::optional<Error> gap() const { return m_accounting.gap(); }
    std::optional<Error> outage() const { return m_accounting.outage(); }
    const std::optional<Error> &storeError() const;
    void remember(const QString &id, const slurm::Submission &submission,
                  const Handler<std::vector<slurm::Job>> &then)
    {
        m_archive.saveSubmission(id, submission, then);
    }
    void findSubmission(const slurm::Job &job, QObject *context,
                        const Handler<std::optional<slurm::Submission>> &handler)
    {
        m_archive.findSubmission(job, context, handler);
    }
    void saveSamples(const slurm::Job &job, const gpu::GpuHistory &batch)
    {
        m_archive.saveSamples(job, batch);
    }
    void findSamples(const slurm::Job &job, QObject *context, const Handler<gpu::GpuHistory> &handler)
    {
        m_archive.findSamples(job, context, handler);
    }
    void findChanges(QObject *context, const Handler<Snapshot<store::AuditEntry>> &handler)
    {
        m_audit.findChanges(context, handler);
    }

signals:
    void recorded();
    void storeErrorChanged();

private:
    Cluster &m_owner;
    AccountingFeed &m_accounting;
    AuditTrail &m_audit;
    JobArchive &m_archive;
};

} // namespace gresdeck
