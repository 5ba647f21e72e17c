#include "widgets/terminal_view.h"

#include "base/tr.h"
#include "widgets/controls.h"
#include "widgets/sheet.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

namespace gresdeck::ui {
namespace {

constexpr QPointF margin(space::l, space::xs);
constexpr Qt::KeyboardModifiers ownKeys = Qt::ControlModifier | Qt::ShiftModifier;

QColor resolve(const terminal::Colour &colour, const QColor &fallback)
{
    using Kind = terminal::Colour::Kind;
    if (colour.kind != Kind::Indexed)
        return colour.kind == Kind::Default ? fallback : QColor(colour.red, colour.green, colour.blue);
    const int index = colour.red;
    if (index < 16)
        return colours().terminal[index];
    if (index >= 232) {
        const int grey = 8 + 10 * (index - 232);
        return {grey, grey, grey};
    }
    const auto level = [index](int divisor) {
        const int step = (index - 16) / divisor % 6;
        return step == 0 ? 0 : 55 + 40 * step;
    };
    return {level(36), level(6), level(1)};
}

} // namespace

TerminalView::TerminalView(terminal::Screen &screen) : m_screen(screen)
{
    setObjectName("terminal");
    setAccessibleName(Tr::tr("Terminal"));
    setFrameShape(NoFrame);
    setFont(ui::font(Type::Code));
    setAttribute(Qt::WA_InputMethodEnabled);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setCursor(Qt::IBeamCursor);
    m_cell = {QFontMetricsF(font()).horizontalAdvance(u'0'), qreal(fontMetrics().height() + 1)};
    connect(&screen, &terminal::Screen::changed, this, &TerminalView::followOutput);
}

qint64 TerminalView::firstVisibleLine() const
{
    return m_firstLine + verticalScrollBar()->value();
}

QPoint TerminalView::cellAt(QPointF point) const
{
    point -= margin;
    return {std::clamp(int(point.x() / m_cell.width()), 0, m_screen.size().columns - 1),
            std::clamp(int(point.y() / m_cell.height()), 0, m_screen.size().rows - 1)};
}

QRectF TerminalView::areaOf(Position position, int columns) const
{
    const QPointF corner(position.column * m_cell.width(),
                         double(position.line - firstVisibleLine()) * m_cell.height());
    return {margin + corner, QSizeF(columns * m_cell.width(), m_cell.height())};
}

void TerminalView::followOutput()
{
    QScrollBar *bar = verticalScrollBar();
    const bool wasAtEnd = bar->value() == bar->maximum();
    const qint64 visible = firstVisibleLine();
    m_firstLine = m_screen.firstLine();
    bar->setRange(0, int(m_screen.topLine() - m_firstLine));
    bar->setPageStep(m_screen.size().rows);
    bar->setValue(wasAtEnd ? bar->maximum() : int(std::max<qint64>(visible - m_firstLine, 0)));
    viewport()->update();
}

bool TerminalView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        const bool togglesDock = key->key() == Qt::Key_QuoteLeft && key->modifiers() == Qt::ControlModifier;
        event->setAccepted(!togglesDock && key->modifiers() != ownKeys);
        return true;
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return QAbstractScrollArea::event(event);
}

void TerminalView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    for (int row = 0; row < m_screen.size().rows; ++row)
        paintLine(painter, firstVisibleLine() + row);

    const auto translucent = [](QColor colour, int alpha) {
        colour.setAlpha(alpha);
        return colour;
    };
    const auto [from, to] = std::minmax(m_anchor, m_extent);
    const qint64 lastVisible = firstVisibleLine() + m_screen.size().rows;
    for (qint64 line = std::max(from.line, firstVisibleLine()); line <= std::min(to.line, lastVisible);
         ++line) {
        const int first = line == from.line ? from.column : 0;
        const int end = line == to.line ? to.column : m_screen.size().columns;
        painter.fillRect(areaOf({line, first}, end - first), translucent(colours().accent, 70));
    }
    if (const auto cursor = m_screen.cursor()) {
        paintBox(painter, areaOf(*cursor, 1).toRect(), 1,
                 hasFocus() ? translucent(colours().accent, 150) : QColor(), colours().accent);
    }
}

void TerminalView::paintLine(QPainter &painter, qint64 number) const
{
    const terminal::Line cells = m_screen.line(number);
    const auto isPlain = [](const terminal::Cell &cell) {
        return cell.character < 0x7f && !cell.mark && cell.width == 1;
    };
    for (size_t start = 0, end = 0; start < cells.size(); start = end) {
        // ASCII goes in runs. Anything else may come from another font, so it is placed cell by cell.
        const terminal::Pen &pen = cells[start].pen;
        QString text = cells[start].text();
        for (end = start + 1; end < cells.size(); ++end) {
            if (cells[end].width > 0
                && !(isPlain(cells[start]) && isPlain(cells[end]) && cells[end].pen == pen))
                break;
            text += cells[end].text();
        }

        QColor foreground = resolve(pen.foreground, colours().text);
        QColor background = resolve(pen.background, colours().surface);
        if (pen.reverse)
            std::swap(foreground, background);
        const QRectF area = areaOf({number, int(start)}, int(end - start));
        if (background != colours().surface)
            painter.fillRect(area, background);

        QFont style = font();
        style.setBold(pen.bold);
        style.setItalic(pen.italic);
        style.setUnderline(pen.underline);
        style.setStrikeOut(pen.strike);
        painter.setFont(style);
        painter.setPen(foreground);
        painter.drawText(area.topLeft() + QPointF(0, fontMetrics().ascent()), text);
    }
}

void TerminalView::resizeEvent(QResizeEvent *)
{
    m_screen.resize({int((viewport()->width() - margin.x()) / m_cell.width()),
                     int((viewport()->height() - 2 * margin.y()) / m_cell.height())});
}

void TerminalView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool isShifted = event->modifiers() == Qt::ShiftModifier;
    if (event->modifiers() == ownKeys && key == Qt::Key_C) {
        copy();
    } else if ((event->modifiers() == ownKeys && key == Qt::Key_V) || (isShifted && key == Qt::Key_Insert)) {
        paste();
    } else if (isShifted && (key == Qt::Key_PageUp || key == Qt::Key_PageDown)) {
        verticalScrollBar()->triggerAction(key == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub
                                                                 : QScrollBar::SliderPageStepAdd);
    } else {
        m_screen.sendKey(key, event->modifiers(), event->text());
        if (!event->text().isEmpty()) {
            m_anchor = m_extent;
            verticalScrollBar()->setValue(verticalScrollBar()->maximum());
        }
    }
}

void TerminalView::inputMethodEvent(QInputMethodEvent *event)
{
    m_screen.sendKey(0, Qt::NoModifier, event->commitString());
}

// Shift takes the mouse back from a program, to select.
bool TerminalView::reportsMouse(const QInputEvent &event) const
{
    return m_screen.wantsMouse() && !(event.modifiers() & Qt::ShiftModifier);
}

bool TerminalView::passMouse(const QMouseEvent &event, bool pressed)
{
    if (!reportsMouse(event))
        return false;
    const auto button = QList{Qt::LeftButton, Qt::MiddleButton, Qt::RightButton}.indexOf(event.button()) + 1;
    m_screen.sendMouse(int(button), pressed, cellAt(event.position()), event.modifiers());
    return true;
}

void TerminalView::mousePressEvent(QMouseEvent *event)
{
    if (passMouse(*event, true) || event->button() != Qt::LeftButton)
        return;
    mouseMoveEvent(event);
    m_anchor = m_extent;
}

void TerminalView::mouseMoveEvent(QMouseEvent *event)
{
    if (passMouse(*event, true) || !(event->buttons() & Qt::LeftButton))
        return;
    const int column = qRound((event->position().x() - margin.x()) / m_cell.width());
    m_extent = {firstVisibleLine() + cellAt(event->position()).y(),
                std::clamp(column, 0, m_screen.size().columns)};
    viewport()->update();
}

void TerminalView::mouseReleaseEvent(QMouseEvent *event)
{
    passMouse(*event, false);
}

void TerminalView::wheelEvent(QWheelEvent *event)
{
    if (!reportsMouse(*event) && !m_screen.isAlternate())
        return QAbstractScrollArea::wheelEvent(event);
    m_wheelRest += event->angleDelta().y();
    const bool isUp = m_wheelRest > 0;
    for (int steps = std::abs(m_wheelRest) / QWheelEvent::DefaultDeltasPerStep; steps > 0; --steps) {
        if (reportsMouse(*event))
            m_screen.sendMouse(isUp ? 4 : 5, true, cellAt(event->position()), event->modifiers());
        else
            m_screen.sendKey(isUp ? Qt::Key_Up : Qt::Key_Down, Qt::NoModifier, {});
    }
    m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
}

void TerminalView::contextMenuEvent(QContextMenuEvent *event)
{
    if (reportsMouse(*event))
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Copy"), QKeyCombination(ownKeys, Qt::Key_C), this, &TerminalView::copy)
        ->setEnabled(m_anchor != m_extent);
    menu->addAction(Tr::tr("Paste"), QKeyCombination(ownKeys, Qt::Key_V), this, &TerminalView::paste);
    menu->popup(event->globalPos());
}

void TerminalView::copy()
{
    const auto [from, to] = std::minmax(m_anchor, m_extent);
    if (from != to)
        QGuiApplication::clipboard()->setText(m_screen.text(from, to));
}

void TerminalView::paste()
{
    const QString text = QGuiApplication::clipboard()->text();
    if (!text.contains(u'\n') && !text.contains(u'\r'))
        return m_screen.paste(text);
    confirm(this,
            {.title = Tr::tr("Paste %n line(s)?", nullptr, int(text.trimmed().count(u'\n') + 1)),
             .explanation = Tr::tr("A shell may run them at once."),
             .evidence = text.left(4000),
             .action = Tr::tr("Paste")},
            [this, text] { m_screen.paste(text); });
}

} // namespace gresdeck::ui
