#pragma once

#include "access/terminal/screen_text.h"

#include <QAbstractScrollArea>
#include <QClipboard>
#include <QDeadlineTimer>
#include <QTimer>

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

    /// In the viewport.
    QRectF areaOf(terminal::Screen::Position position, int columns = 1) const;

    /// Marks these ranges, which must be in order.
    void setMatches(const QList<terminal::Range> &matches);

    /// Selects it, and scrolls to it.
    void reveal(const terminal::Range &range);
    terminal::Range selection() const;

    /// Takes the terminal font anew, so many pixels larger than it was.
    void zoom(int steps);

    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

signals:
    /// Only ever from the user's own click.
    void linkActivated(const QUrl &url);
    void findRequested();

protected:
    bool event(QEvent *event) override;
    bool focusNextPrevChild(bool) override { return false; }
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override;
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    using Position = terminal::Screen::Position;

    qint64 firstVisibleLine() const;
    QPoint cellAt(QPointF point) const;
    Position positionAt(QPointF point) const;
    QList<QRectF> visibleAreasOf(const terminal::Range &range) const;
    bool takeOwnKey(const QKeyEvent &event);
    bool reportsMouse(const QInputEvent &event) const;
    bool passMouse(const QMouseEvent &event, bool pressed);
    void select(const terminal::Range &range);
    void hover(const std::optional<terminal::Link> &link);
    void followOutput();
    void paintCursor(QPainter &painter) const;
    void copy(QClipboard::Mode mode);
    void paste(QClipboard::Mode mode);

    terminal::Screen &m_screen;
    QSizeF m_cell;
    qint64 m_firstLine = 0; // The line at the scroll bar's zero.
    qint64 m_paintedTop = 0;
    QTimer m_pause; // Before the next frame.
    Position m_anchor;
    Position m_extent;
    bool m_isDragging = false;
    QDeadlineTimer m_thirdClick{0};
    QList<terminal::Range> m_matches;
    terminal::Range m_hovered;
    QString m_preedit;
    int m_zoom = 0;
    int m_wheelRest = 0;
};

} // namespace gresdeck::ui
