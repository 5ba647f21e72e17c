#include "logs/log_view.h"

#include "base/tr.h"
#include "logs/log_painter.h"
#include "widgets/controls.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace gresdeck::ui {

LogView::LogView()
{
    setObjectName("logView");
    setAccessibleName(Tr::tr("Log"));
    setFrameShape(NoFrame);
    setFont(ui::font(Type::Code));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(Tr::tr("Copy"), QKeySequence::Copy, this, &LogView::copy);
    addAction(Tr::tr("Select all"), QKeySequence::SelectAll, this, &LogView::selectAll);
    for (QAction *action : actions())
        action->setShortcutContext(Qt::WidgetShortcut);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, &LogView::noticeScrolling);
}

void LogView::setBuffer(const logs::LogBuffer *buffer)
{
    m_buffer = buffer;
    m_rows = logs::LogRows(m_rank);
    m_selection.reset();
    m_widest = 0;
    updateScrollBars();
}

void LogView::refresh(bool isAtEnd)
{
    m_isAtEnd = isAtEnd;
    updateScrollBars();
}

void LogView::setRank(std::optional<int> rank)
{
    const qint64 top = rowAt(0).value_or(0);
    m_rank = rank;
    m_rows = logs::LogRows(rank);
    updateScrollBars();
    if (!m_isFollowing)
        verticalScrollBar()->setValue(int(m_rows.positionOf(top)));
    emit rankChanged();
}

void LogView::setHighlight(std::optional<QRegularExpression> wanted)
{
    m_wanted = std::move(wanted);
    viewport()->update();
}

void LogView::setFollowing(bool following)
{
    if (std::exchange(m_isFollowing, following) == following)
        return;
    if (following)
        updateScrollBars();
    emit followingChanged(following);
}

void LogView::reveal(qint64 row)
{
    setFollowing(false);
    m_rows.admit(row);
    updateScrollBars();
    verticalScrollBar()->setValue(int(m_rows.positionOf(row)) - verticalScrollBar()->pageStep() / 2);
    const QString text = m_buffer->line(row);
    const qsizetype column = m_wanted ? std::max<qsizetype>(text.indexOf(*m_wanted), 0) : 0;
    const int x = qRound(QFontMetricsF(font()).horizontalAdvance(text.first(column)));
    widenTo(QFontMetricsF(font()).horizontalAdvance(text));
    horizontalScrollBar()->setValue(x < viewport()->width() * 2 / 3 ? 0 : x - viewport()->width() / 2);
    select(row, false);
}

std::optional<qint64> LogView::selectedLine() const
{
    if (!m_selection || m_selection->second < m_buffer->begin() || m_selection->second >= m_buffer->end())
        return {};
    return m_selection->second;
}

int LogView::lineHeight() const
{
    return fontMetrics().height() + space::xs;
}

int LogView::gutterWidth() const
{
    const auto last =
        m_buffer && !m_buffer->isEmpty() ? m_buffer->lineNumber(m_buffer->end() - 1) : std::nullopt;
    const int numbers =
        last ? fontMetrics().horizontalAdvance(QString::number(std::max<qint64>(*last, 999))) : 0;
    return space::s + metrics::icon + numbers + space::l;
}

/// The nearest, if there are any.
std::optional<qint64> LogView::rowAt(int y) const
{
    if (m_rows.size() == 0)
        return {};
    return m_rows[std::clamp<qsizetype>(verticalScrollBar()->value() + y / lineHeight(), 0,
                                        m_rows.size() - 1)];
}

// Only the user's own scrolling comes here. The slider has its new position before its new value.
void LogView::noticeScrolling()
{
    const QScrollBar *bar = verticalScrollBar();
    const int position = bar->sliderPosition();
    setFollowing(m_isAtEnd && position == bar->maximum());
    if (position <= bar->pageStep() && position <= bar->value())
        emit earlierWanted();
    if (position >= bar->maximum() - bar->pageStep() && position >= bar->value())
        emit laterWanted();
}

void LogView::updateScrollBars()
{
    const std::optional<qint64> top = rowAt(0);
    if (m_buffer)
        m_rows.update(*m_buffer);
    const int page = viewport()->height() / lineHeight();
    QScrollBar *vertical = verticalScrollBar();
    vertical->setRange(0, std::max(0, int(m_rows.size()) - page));
    vertical->setPageStep(page);
    vertical->setValue(m_isFollowing ? vertical->maximum() : top ? int(m_rows.positionOf(*top)) : 0);

    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(4 * fontMetrics().horizontalAdvance(u'0'));
    widenTo(0);
    viewport()->update();
}

void LogView::widenTo(qreal width)
{
    m_widest = std::max(m_widest, qRound(width));
    horizontalScrollBar()->setMaximum(std::max(0, gutterWidth() + m_widest + space::s - viewport()->width()));
}

void LogView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.setFont(font());
    qsizetype position = verticalScrollBar()->value();
    for (int y = 0; y < viewport()->height() && position < m_rows.size(); y += lineHeight())
        paintRow(painter, m_rows[position++], {0, y, viewport()->width(), lineHeight()});
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        paintBox(painter, viewport()->rect(), metrics::controlRadius, {}, colours().accent, 2);
}

void LogView::paintRow(QPainter &painter, qint64 row, const QRect &area)
{
    const Colours &c = colours();
    const logs::LogText line = logs::drawLine(m_buffer->row(row).raw);
    const bool isError = logs::looksLikeError(line.text);
    if (m_selection && row >= std::min(m_selection->first, m_selection->second)
        && row <= std::max(m_selection->first, m_selection->second))
        painter.fillRect(area, c.selection);
    else if (isError)
        painter.fillRect(area, tinted(c.of(Tone::Failed), 0.1));
    if (isError)
        paintIcon(painter, {space::xs, area.top(), metrics::icon, area.height()}, "failed",
                  c.of(Tone::Failed), 12);

    const int gutter = gutterWidth();
    const auto number = m_buffer->lineNumber(row);
    painter.setPen(c.muted);
    painter.drawText(QRect(0, area.top(), gutter - space::s, area.height()),
                     Qt::AlignRight | Qt::AlignVCenter,
                     m_buffer->isContinuation(row) ? QString("↪ ")
                     : number                      ? QString::number(*number) + u' '
                                                   : QString());

    painter.setClipRect(area.adjusted(gutter, 0, 0, 0));
    const QPointF start(gutter - horizontalScrollBar()->value(), area.top() + space::xs / 2.0);
    widenTo(paintLogText(painter, start, line, m_wanted));
    painter.setClipping(false);
}

void LogView::resizeEvent(QResizeEvent *)
{
    updateScrollBars();
}

void LogView::mousePressEvent(QMouseEvent *event)
{
    if (const auto row = rowAt(event->pos().y()); row && event->button() == Qt::LeftButton)
        select(*row, event->modifiers() & Qt::ShiftModifier);
}

void LogView::mouseMoveEvent(QMouseEvent *event)
{
    const int y = event->pos().y();
    if (!(event->buttons() & Qt::LeftButton))
        return;
    if (y < 0 || y > viewport()->height())
        verticalScrollBar()->triggerAction(y < 0 ? QScrollBar::SliderSingleStepSub
                                                 : QScrollBar::SliderSingleStepAdd);
    if (const auto row = rowAt(std::clamp(y, 0, viewport()->height())))
        select(*row, true);
}

void LogView::keyPressEvent(QKeyEvent *event)
{
    const bool isUp = event->key() == Qt::Key_Up;
    if (event->key() == Qt::Key_Home) {
        setFollowing(false);
        emit startWanted();
    } else if (event->key() == Qt::Key_End) {
        setFollowing(true);
    } else if ((isUp || event->key() == Qt::Key_Down) && event->modifiers() & Qt::ShiftModifier) {
        extendSelection(isUp ? -1 : 1);
    } else if (event->key() == Qt::Key_Escape && m_selection) {
        m_selection.reset();
        viewport()->update();
        emit selectionChanged();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void LogView::select(qint64 row, bool extends)
{
    m_selection = {extends && m_selection ? m_selection->first : row, row};
    viewport()->update();
    emit selectionChanged();
}

void LogView::extendSelection(int step)
{
    QScrollBar *bar = verticalScrollBar();
    if (m_rows.size() == 0)
        return;
    // Without a selection, it begins at the edge of the view that it moves away from.
    const qsizetype from = m_selection ? m_rows.positionOf(m_selection->second)
                                       : bar->value() + (step < 0 ? bar->pageStep() : -1);
    const int position = int(std::clamp<qsizetype>(from + step, 0, m_rows.size() - 1));
    setFollowing(false);
    bar->setValue(std::max(std::min(bar->value(), position), position - bar->pageStep() + 1));
    select(m_rows[position], true);
}

void LogView::selectAll()
{
    if (m_rows.size() == 0)
        return;
    select(m_rows[0], false);
    select(m_rows[m_rows.size() - 1], true);
}

void LogView::copy() const
{
    if (!m_selection)
        return;
    const auto [first, last] = std::minmax(m_selection->first, m_selection->second);
    const qsizetype start = m_rows.positionOf(first);
    QString text;
    for (qsizetype position = start; position < m_rows.size() && m_rows[position] <= last; ++position) {
        if (position > start && !m_buffer->isContinuation(m_rows[position]))
            text += u'\n';
        text += m_buffer->line(m_rows[position]);
    }
    QGuiApplication::clipboard()->setText(text);
}

} // namespace gresdeck::ui
