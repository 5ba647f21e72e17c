#pragma once

#include <QWidget>

class QPlainTextEdit;

namespace gresdeck::ui {

/// A command or its output, unabridged, with a Copy button. It grows with its text, and then scrolls.
class CodeBox : public QWidget
{
    Q_OBJECT

public:
    explicit CodeBox(const QString &name, int mostLines = 7);

    void setText(const QString &text);
    QString text() const { return m_text; }

protected:
    void paintEvent(QPaintEvent *) override;
    void showEvent(QShowEvent *) override;
    void resizeEvent(QResizeEvent *) override;

private:
    void fit();

    int m_mostLines;
    QPlainTextEdit *m_view;
    QString m_text;
};

} // namespace gresdeck::ui
