#pragma once

#include "batch/form.h"
#include "batch/live/drafts.h"
#include "batch/submit_inputs.h"
#include "slurm/node.h"
#include "slurm/partition.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QLineEdit;

namespace gresdeck::ui {

/// A draft as fields. Editing one rewrites that option in the draft's script, and nothing else.
class SubmitForm : public QWidget
{
    Q_OBJECT

public:
    SubmitForm();

    const Draft &draft() const { return m_draft; }
    void setDraft(const Draft &draft);
    void setScript(const QString &script);

    /// What the lists offer. Any other value can still be typed.
    void offer(const Snapshot<slurm::Partition> &partitions);
    void offer(const batch::Entitlements &entitlements);
    void offer(const Snapshot<slurm::Node> &nodes);

signals:
    void edited();

private:
    struct Row {
        QLabel *caption = nullptr;
        QWidget *control = nullptr;
        QLineEdit *text = nullptr;
    };

    QGridLayout *addSection(const QString &title);
    void addField(QGridLayout *section, batch::Field field, QWidget *control, int columns = 1);
    QLineEdit *addDraftField(QGridLayout *section, QString Draft::*member, const QString &label,
                             QLineEdit *field, int columns);
    void edit(batch::Field field, const QString &value);
    void showFields();
    void setChoices(batch::Field field, const QStringList &choices);

    Draft m_draft;
    QMap<batch::Field, Row> m_rows;
    QLineEdit *m_workDir;
    QLineEdit *m_arguments;
    QWidget *m_container;
    QLabel *m_limits;
    QHash<QString, QString> m_limitTexts; // By partition.

    // Each keystroke in a field applies to the script as it was before the first. An option thus keeps its
    // place and spelling, even if its field is empty for a moment.
    std::optional<batch::Field> m_editing;
    QString m_base;
};

} // namespace gresdeck::ui
