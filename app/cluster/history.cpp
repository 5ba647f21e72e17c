#include "cluster/history.h"

#include "cluster/cluster.h"
#include "cluster/store_thread.h"

namespace gresdeck {

History::History(Cluster &cluster, AuditTrail &audit, JobArchive &archive)
    : JobList(cluster), m_owner(cluster), m_accounting(cluster.accounting()), m_audit(audit),
      m_archive(archive)
{
    connect(&audit, &AuditTrail::changed, this, &History::recorded);
    connect(&cluster.store(), &StoreThread::errorChanged, this, &History::storeErrorChanged);
}

const std::optional<Error> &History::storeError() const
{
    return m_owner.store().error();
}

} // namespace gresdeck
