#include "cluster/audit_trail.h"

#include "base/tr.h"
#include "cluster/cluster.h"
#include "cluster/store_thread.h"

namespace gresdeck {

using Store = StoreThread::Store;

AuditTrail::AuditTrail(Cluster &cluster) : m_cluster(cluster)
{
    connect(&cluster.store(), &StoreThread::switched, this, &AuditTrail::changed);
}

void AuditTrail::announce(const store::AuditEntry &change, QObject *context, const Handler<> &handler)
{
    m_cluster.store().retry();
    record(change, [waiter = QPointer(context), handler](const Result<> &saved) {
        if (waiter)
            handler(saved);
    });
}

void AuditTrail::record(const store::AuditEntry &change, const Handler<> &handler)
{
    const auto work = [change](Store &store) {
        Result<> saved = store.opening.and_then([&] { return store.records.save(change); });
        store.tolerate(saved);
        return saved;
    };
    m_cluster.store().run(work, this, [this, change, handler](const Result<> &saved) {
        if (saved)
            m_unrecorded.remove(change.token);
        else
            m_unrecorded.insert(change.token, change);
        emit changed();
        if (handler)
            handler(saved);
    });
}

void AuditTrail::findChanges(QObject *context, const Handler<Snapshot<store::AuditEntry>> &handler)
{
    constexpr int changesShown = 2000;
    // Changes to Kubernetes are made under this owner for as long as Slurm has not named the user.
    const auto work = [anonymous = QString(u'@' + m_cluster.address()),
                       unrecorded = m_unrecorded.values()](Store &store) {
        return store.opening.and_then([&] { return store.records.latestChanges(changesShown, anonymous); })
            .map([&unrecorded](const Snapshot<store::AuditEntry> &stored) {
                Snapshot<store::AuditEntry> all;
                for (store::AuditEntry change : unrecorded) {
                    change.message = Tr::tr("Not on disk: %1").arg(change.message);
                    all.add(change);
                }
                for (const store::AuditEntry &change : stored.rows)
                    all.add(change);
                return all;
            });
    };
    m_cluster.store().run(work, context, handler);
}

} // namespace gresdeck
