#include "nodes/node_legend.h"

#include "theme/icons.h"

#include <QPainter>

namespace gresdeck::ui {
namespace {

constexpr int smallestIcon = 12;
constexpr int swatchSize = 14;

/// Too small for an icon: idle is a dot, set aside a dash, drained is slashed and down crossed.
void paintSmallState(QPainter &painter, const QRect &area, Tone tone)
{
    const QColor colour = colours().of(tone);
    painter.fillRect(area, tinted(colour, tone == Tone::Busy ? 0.7 : 0.25));
    painter.setPen(colour);
    if (tone == Tone::Good)
        painter.fillRect(QRect(area.center(), QSize(2, 2)), colour);
    if (tone == Tone::Waiting)
        painter.fillRect(QRect(area.left(), area.center().y(), area.width(), 2), colour);
    if (tone == Tone::Drained || tone == Tone::Failed)
        painter.drawLine(area.bottomLeft(), area.topRight());
    if (tone == Tone::Failed)
        painter.drawLine(area.topLeft(), area.bottomRight());
}

} // namespace

void paintShade(QPainter &painter, const QRect &area, const Shade &shade)
{
    const QColor colour = colours().of(shade.tone);
    const bool isSmall = area.width() < smallestIcon;
    const qreal radius = isSmall ? 0 : area.width() / 5.0;
    if (shade == Shade()) {
        paintBox(painter, area, radius, {}, colour);
    } else if (shade.strength && isSmall) {
        painter.fillRect(area, tinted(colour, *shade.strength));
    } else if (shade.strength) {
        paintBox(painter, area, radius, tinted(colour, *shade.strength), {});
    } else if (isSmall) {
        paintSmallState(painter, area, shade.tone);
    } else {
        paintBox(painter, area, radius, tinted(colour, 0.2), {});
        paintIcon(painter, area, iconName(shade.tone), colour, std::min(area.width() - 2, swatchSize));
    }
}

NodeLegend::NodeLegend()
{
    setObjectName("nodeLegend");
    setFont(ui::font(Type::Caption));
}

void NodeLegend::setEntries(const QList<std::pair<Shade, QString>> &entries)
{
    m_entries = entries;
    QStringList texts;
    for (const auto &[shade, text] : entries)
        texts << text;
    setAccessibleName(texts.join(", "));
    arrange();
    update();
}

int NodeLegend::widthOf(const QString &text) const
{
    return scaled(swatchSize) + space::xs + fontMetrics().horizontalAdvance(text) + space::m;
}

int NodeLegend::lineHeight() const
{
    return std::max(scaled(swatchSize), fontMetrics().height());
}

void NodeLegend::arrange()
{
    m_places.clear();
    QPoint next;
    for (const auto &[shade, text] : std::as_const(m_entries)) {
        if (next.x() > 0 && next.x() + widthOf(text) - space::m > m_room)
            next = {0, next.y() + lineHeight() + space::xs};
        m_places << next;
        next.rx() += widthOf(text);
    }
    setFixedHeight(next.y() + lineHeight());
}

void NodeLegend::resizeEvent(QResizeEvent *)
{
    m_room = width();
    arrange();
}

void NodeLegend::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const int size = scaled(swatchSize);
    for (qsizetype index = 0; index < m_entries.size(); ++index) {
        const auto &[shade, text] = m_entries.at(index);
        const QRect area(m_places.at(index), QSize(widthOf(text), lineHeight()));
        paintShade(painter, {area.left(), area.top() + (area.height() - size) / 2, size, size}, shade);
        painter.setPen(colours().muted);
        painter.drawText(area.adjusted(size + space::xs, 0, 0, 0), Qt::AlignVCenter, text);
    }
}

} // namespace gresdeck::ui
