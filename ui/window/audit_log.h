#pragma once

#include "cluster/cluster.h"
#include "models/table_model.h"

#include <QWidget>

namespace gresdeck::ui {

class Placeholder;

/// The Activity log: every change that this user has made to the cluster from this computer, newest first.
class AuditLog : public QWidget
{
    Q_OBJECT

public:
    explicit AuditLog(AuditTrail &audit);
    explicit AuditLog(History &history) : AuditLog(static_cast<Cluster *>(history.parent())->audit()) {}

private:
    void load();

    AuditTrail &m_audit;
    SnapshotPtr<store::AuditEntry> m_changes;
    TableOf<store::AuditEntry> *m_model;
    Placeholder *m_placeholder = nullptr;
};

} // namespace gresdeck::ui
