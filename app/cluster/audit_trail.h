#pragma once

#include "base/result.h"
#include "base/snapshot.h"
#include "store/audit.h"

#include <QObject>

namespace gresdeck {

class Cluster;

/// The Activity log: the changes that were made to one cluster.
class AuditTrail : public QObject
{
    Q_OBJECT

public:
    explicit AuditTrail(Cluster &cluster);

    /// Adds a change before it is sent. Succeeds once it is on disk.
    void announce(const store::AuditEntry &change, QObject *context, const Handler<> &handler);

    /// Adds a change, or updates the one with that token. The handler is optional.
    void record(const store::AuditEntry &change, const Handler<> &handler = {});

    /// The latest, with those of this run that could not be stored. Fails if the file cannot be read.
    void findChanges(QObject *context, const Handler<Snapshot<store::AuditEntry>> &handler);

signals:
    void changed();

private:
    Cluster &m_cluster;
    QHash<QString, store::AuditEntry> m_unrecorded;
};

} // namespace gresdeck
