#pragma once

#include "terminal/screen.h"

#include <QAbstractScrollArea>

class QInputEvent;

namespace gresdeck::ui {

/// Draws a terminal's screen and feeds it keys and the mouse. While it has the focus, it gets every key
/// but Ctrl+` and those with Ctrl+Shift.
class TerminalView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    /// The screen must outlive the view.
    explicit TerminalView(terminal::Screen &screen);

    const terminal::Screen &terminalScreen() const { return m_screen; }

protected:
    bool event(QEvent *event) override;
    bool focusNextPrevChild(bool) override { return false; }
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override;
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    using Position = terminal::Screen::Position;

    qint64 firstVisibleLine() const;
    QPoint cellAt(QPointF point) const;
    QRectF areaOf(Position position, int columns) const;
    bool reportsMouse(const QInputEvent &event) const;
    bool passMouse(const QMouseEvent &event, bool pressed);
    void followOutput();
    void paintLine(QPainter &painter, qint64 number) const;
    void copy();
    void paste();

    terminal::Screen &m_screen;
    QSizeF m_cell;
    qint64 m_firstLine = 0; // The line at the scroll bar's zero.
    Position m_anchor;
    Position m_extent;
    int m_wheelRest = 0;
};

} // namespace gresdeck::ui
