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

/// A code box that stays hidden until its title is clicked. That button's name is `name` + "Fold".
class FoldedCodeBox : public QWidget
{
public:
    FoldedCodeBox(const QString &name, const QString &title, int mostLines = 7);
    void setText(const QString &text) { m_box->setText(text); }

private:
    CodeBox *m_box;
};

/// A command as a person would type it, and folded beneath, what exactly is run if that differs.
class CommandBox : public QWidget
{
public:
    explicit CommandBox(const QString &name);
    void setCommands(const QString &typed, const QString &exact);

private:
    CodeBox *m_typed;
    FoldedCodeBox *m_exact;
};

} // namespace gresdeck::ui
