#include "widgets/log_view.h"

#include "base/tr.h"
#include "widgets/controls.h"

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
    // Only the user's own scrolling decides; the slider has its new position before its new value.
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] {
        setFollowing(verticalScrollBar()->sliderPosition() == verticalScrollBar()->maximum());
    });
}

void LogView::setBuffer(const telemetry::LogBuffer *buffer)
{
    m_buffer = buffer;
    m_selection.reset();
    setFollowing(true);
    updateScrollBars();
}

void LogView::refresh(bool showsNumbers)
{
    m_showsNumbers = showsNumbers;
    updateScrollBars();
}

void LogView::setFollowing(bool following)
{
    if (std::exchange(m_isFollowing, following) == following)
        return;
    if (following)
        updateScrollBars();
    emit followingChanged(following);
}

void LogView::reveal(qint64 line)
{
    setFollowing(false);
    m_selection = {line, line};
    verticalScrollBar()->setValue(int(line - m_begin) - verticalScrollBar()->pageStep() / 2);
    const QString &text = m_buffer->line(line);
    const int x = fontMetrics().horizontalAdvance(
        text.left(text.indexOf(m_buffer->searchText(), 0, Qt::CaseInsensitive)));
    horizontalScrollBar()->setValue(x < viewport()->width() * 3 / 4 ? 0 : x - viewport()->width() / 2);
    viewport()->update();
}

std::optional<qint64> LogView::selectedLine() const
{
    return m_selection ? std::optional(m_selection->second) : std::nullopt;
}

int LogView::lineHeight() const
{
    return fontMetrics().height() + space::xs;
}

int LogView::gutterWidth() const
{
    const int numbers =
        m_showsNumbers && m_buffer
            ? fontMetrics().horizontalAdvance(QString::number(std::max<qint64>(m_buffer->end(), 999)))
            : 0;
    return space::s + metrics::icon + numbers + space::l;
}

qint64 LogView::lineAt(int y) const
{
    return m_begin + verticalScrollBar()->value() + y / lineHeight();
}

void LogView::updateScrollBars()
{
    const qint64 top = lineAt(0);
    const int count = m_buffer ? int(m_buffer->end() - m_buffer->begin()) : 0;
    const int page = viewport()->height() / lineHeight();
    m_begin = m_buffer ? m_buffer->begin() : 0;
    QScrollBar *vertical = verticalScrollBar();
    vertical->setRange(0, std::max(0, count - page));
    vertical->setPageStep(page);
    vertical->setValue(m_isFollowing ? vertical->maximum()
                                     : int(std::clamp<qint64>(top - m_begin, 0, count)));

    const int character = fontMetrics().horizontalAdvance(u'0');
    const int widest = m_buffer ? int(m_buffer->widestLine()) * (character + 1) : 0;
    horizontalScrollBar()->setRange(0, std::max(0, widest + gutterWidth() - viewport()->width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(4 * character);
    viewport()->update();
}

void LogView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    for (int y = 0; m_buffer && y < viewport()->height(); y += lineHeight()) {
        if (const qint64 number = lineAt(y); number >= m_buffer->begin() && number < m_buffer->end())
            paintLine(painter, number, {0, y, viewport()->width(), lineHeight()});
    }
}

void LogView::paintLine(QPainter &painter, qint64 number, const QRect &area) const
{
    const Colours &c = colours();
    const QString &text = m_buffer->line(number);
    const bool isError = telemetry::looksLikeError(text);
    const auto [first, last] = m_selection.value_or(std::pair(-1, -1));
    if (number >= std::min(first, last) && number <= std::max(first, last))
        painter.fillRect(area, c.selection);
    else if (isError)
        painter.fillRect(area, tinted(c.of(Tone::Failed), 0.1));
    if (isError)
        paintIcon(painter, {space::xs, area.top(), metrics::icon, area.height()}, "failed",
                  c.of(Tone::Failed), 12);
    if (m_showsNumbers) {
        painter.setPen(c.muted);
        painter.drawText(QRect(0, area.top(), gutterWidth() - space::l, area.height()),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(number + 1));
    }

    painter.setClipRect(area.adjusted(gutterWidth(), 0, 0, 0));
    const QFontMetricsF measure(font());
    const qreal left = gutterWidth() - horizontalScrollBar()->value();
    const QString &wanted = m_buffer->searchText();
    for (qsizetype at = 0; !wanted.isEmpty() && (at = text.indexOf(wanted, at, Qt::CaseInsensitive)) >= 0;
         at += wanted.size()) {
        const qreal x = left + measure.horizontalAdvance(text.first(at));
        if (x > area.right())
            break;
        painter.fillRect(QRectF(x, area.top() + 1, measure.horizontalAdvance(text.mid(at, wanted.size())),
                                area.height() - 2),
                         tinted(c.of(Tone::Waiting), 0.35));
    }
    painter.setPen(c.text);
    painter.drawText(QPointF(left, area.top() + space::xs / 2.0 + fontMetrics().ascent()), text);
    painter.setClipping(false);
}

void LogView::resizeEvent(QResizeEvent *)
{
    updateScrollBars();
}

void LogView::mousePressEvent(QMouseEvent *event)
{
    if (!m_selection || !(event->modifiers() & Qt::ShiftModifier))
        m_selection.emplace().first = lineAt(event->pos().y());
    mouseMoveEvent(event);
}

void LogView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_selection)
        m_selection->second = lineAt(event->pos().y());
    viewport()->update();
}

void LogView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::SelectAll) && m_buffer) {
        m_selection = {m_buffer->begin(), m_buffer->end() - 1};
        viewport()->update();
    } else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        verticalScrollBar()->triggerAction(event->key() == Qt::Key_Home ? QScrollBar::SliderToMinimum
                                                                        : QScrollBar::SliderToMaximum);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void LogView::copy() const
{
    if (!m_buffer || !m_selection)
        return;
    const auto [first, last] = std::minmax(m_selection->first, m_selection->second);
    QStringList lines;
    for (qint64 number = std::max(first, m_buffer->begin()); number <= last && number < m_buffer->end();
         ++number)
        lines << m_buffer->line(number);
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

} // namespace gresdeck::ui
