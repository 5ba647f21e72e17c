#include "window/audit_log.h"

#include "base/tr.h"
#include "models/tables.h"
#include "widgets/code_box.h"
#include "widgets/controls.h"
#include "widgets/data_table.h"
#include "widgets/placeholder.h"

namespace gresdeck::ui {

AuditLog::AuditLog(AuditTrail &audit)
    : m_audit(audit), m_model(new TableOf<store::AuditEntry>(auditColumns(), searchableText))
{
    m_model->setParent(this);
    auto *table = new DataTable("changes", m_model);
    table->setAccessibleName(Tr::tr("Activity"));
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->sortByColumn(0, Qt::DescendingOrder);
    m_placeholder = new Placeholder(table->viewport());
    auto *whole = new CodeBox("changeText");
    whole->setAccessibleName(Tr::tr("The command and its outcome"));
    whole->hide();
    auto *layout = makeLayout<QVBoxLayout>(this, space::xs, {space::s, 0, space::s, space::s});
    layout->addWidget(table, 1);
    layout->addWidget(whole);
    setFocusProxy(table);

    connect(table, &DataTable::selectionUpdated, this, [this, table, whole] {
        const store::AuditEntry *change =
            m_changes ? m_changes->find(table->selectedKeys().value(0)) : nullptr;
        whole->setVisible(change != nullptr);
        if (change)
            whole->setText("$ " + change->command + u'\n' + change->message);
    });
    connect(&audit, &AuditTrail::changed, this, &AuditLog::load);
    load();
}

void AuditLog::load()
{
    m_audit.findChanges(this, [this](const Result<Snapshot<store::AuditEntry>> &changes) {
        m_changes = changes ? std::make_shared<Snapshot<store::AuditEntry>>(*changes) : nullptr;
        m_model->setSnapshot(m_changes);
        if (!changes)
            m_placeholder->present(Tr::tr("The Activity log cannot be read"), changes.error().sentence());
        else if (changes->rows.empty())
            m_placeholder->present(Tr::tr("You have changed nothing yet"),
                                   Tr::tr("What you submit, cancel or drain is listed here, and kept."));
        else
            m_placeholder->hide();
    });
}

} // namespace gresdeck::ui
