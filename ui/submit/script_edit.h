#pragma once

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace gresdeck::ui {

/// A batch script, highlighted and with line numbers. It can be read-only. Tab moves the focus.
class ScriptEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit ScriptEdit(const QString &name);

    /// Unlike toPlainText(), this leaves no-break spaces as they are.
    QString script() const;

    /// Replaces only what differs, as one step that can be undone, so that the view and the cursor stay.
    /// For another script altogether, use setPlainText().
    void changeScript(const QString &changed);

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void placeGutter();
    void paintGutter();

    QWidget *m_gutter;
    QSyntaxHighlighter *m_highlighter;
};

} // namespace gresdeck::ui
