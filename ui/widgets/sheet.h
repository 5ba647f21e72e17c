#pragma once

#include "widgets/controls.h"

#include <QDialog>

namespace gresdeck::ui {

/// A modal dialog with a heading, a body and two buttons. It deletes itself when closed.
class Sheet : public QDialog
{
    Q_OBJECT

public:
    Sheet(const QString &name, QWidget *parent);

    void setTitle(const QString &title);
    QVBoxLayout *body() const { return m_body; }

    /// Rejects the dialog.
    QPushButton *backButton() const { return m_back; }

    /// Does nothing until it is connected.
    QPushButton *goButton() const { return m_go; }

protected:
    bool event(QEvent *event) override;

private:
    ElidedLabel *m_title;
    QVBoxLayout *m_body;
    QPushButton *m_back;
    QPushButton *m_go;
};

struct Confirmation {
    QString title;
    QString explanation;
    QString evidence;
    QString action;
};

/// Calls `then` if the user agrees. Enter means no.
void confirm(QWidget *parent, const Confirmation &question, const std::function<void()> &then);

} // namespace gresdeck::ui
