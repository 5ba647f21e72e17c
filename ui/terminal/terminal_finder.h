#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace gresdeck::ui {

class TerminalView;

/// Searches a terminal's scrollback, from the bottom up. It is hidden until the view asks for it.
class TerminalFinder : public QWidget
{
    Q_OBJECT

public:
    explicit TerminalFinder(TerminalView &view);

    void open();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// To the next match in that direction, or with 0 to the last of all.
    void step(int direction);
    void dismiss();

    TerminalView &m_view;
    QLineEdit *m_field;
    QLabel *m_count;
};

} // namespace gresdeck::ui
