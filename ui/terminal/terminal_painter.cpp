#include "terminal/terminal_painter.h"

#include "logs/text.h"
#include "theme/theme.h"

#include <QPainter>

namespace gresdeck::ui {
namespace {

QColor resolve(const terminal::Colour &colour, const QColor &fallback)
{
    using Kind = terminal::Colour::Kind;
    if (colour.kind != Kind::Indexed)
        return colour.kind == Kind::Default ? fallback : QColor(colour.red, colour.green, colour.blue);
    return colour.red < 16 ? colours().terminal[colour.red] : QColor(logs::indexedColour(colour.red));
}

/// The theme's sixteen colours are made to be read on its surface. htop and tmux put black on them.
QColor readable(const QColor &foreground, const QColor &background, const terminal::Pen &pen)
{
    const auto isThemes = [](const terminal::Colour &colour) {
        return colour.kind != terminal::Colour::Kind::Rgb && colour.red < 16;
    };
    const int behind = qGray(background.rgb());
    if (background == colours().surface || !isThemes(pen.foreground) || !isThemes(pen.background)
        || std::abs(qGray(foreground.rgb()) - behind) >= 90)
        return foreground;
    return behind < 128 ? Qt::white : Qt::black;
}

/// A font's frames and bars do not fill our cells, which leaves gaps in tmux's borders and in progress bars.
bool paintGraphic(QPainter &painter, char32_t character, const QRect &cell, const QColor &colour)
{
    if (character >= U'█' && character <= U'▏') {
        const int eighths = 8 - int(character - U'█');
        painter.fillRect(QRect(cell.topLeft(), QSize(std::max(1, cell.width() * eighths / 8), cell.height())),
                         colour);
        return true;
    }
    if (character < U'─' || character > U'┼')
        return false;
    const QPoint centre = cell.center();
    const std::array<std::pair<QStringView, QRect>, 4> arms{
        {{u"─┐┘┤┬┴┼", QRect(QPoint(cell.left(), centre.y()), centre)},
         {u"─┌└├┬┴┼", QRect(centre, QPoint(cell.right(), centre.y()))},
         {u"│└┘├┤┴┼", QRect(QPoint(centre.x(), cell.top()), centre)},
         {u"│┌┐├┤┬┼", QRect(centre, QPoint(centre.x(), cell.bottom()))}}};
    bool hasArm = false;
    for (const auto &[characters, arm] : arms) {
        if (characters.contains(QChar(char16_t(character)))) {
            painter.fillRect(arm, colour);
            hasArm = true;
        }
    }
    return hasArm;
}

} // namespace

void paintTerminalLine(QPainter &painter, const terminal::Line &cells, const QRectF &firstCell)
{
    const QFont plain = painter.font();
    const QPointF baseline(0, painter.fontMetrics().ascent());
    const auto isAscii = [](const terminal::Cell &cell) {
        return cell.character < 0x7f && cell.marks[0] == 0 && cell.width == 1;
    };
    const auto edge = [&firstCell](size_t column) {
        return firstCell.left() + double(column) * firstCell.width();
    };
    for (size_t start = 0, end = 0; start < cells.size(); start = end) {
        // ASCII goes in runs. Anything else may come from another font, so it is placed cell by cell.
        const terminal::Pen &pen = cells[start].pen;
        QString text;
        cells[start].appendTo(text);
        for (end = start + 1; end < cells.size(); ++end) {
            if (cells[end].width > 0
                && !(isAscii(cells[start]) && isAscii(cells[end]) && cells[end].pen == pen))
                break;
            cells[end].appendTo(text);
        }

        QColor foreground = resolve(pen.foreground, colours().text);
        QColor background = resolve(pen.background, colours().surface);
        if (pen.reverse)
            std::swap(foreground, background);
        foreground = readable(foreground, background, pen);
        if (pen.faint)
            foreground.setAlphaF(0.6F);
        const QRect area(qRound(edge(start)), int(firstCell.top()), qRound(edge(end)) - qRound(edge(start)),
                         int(firstCell.height()));
        if (background != colours().surface)
            painter.fillRect(area, background);
        if (pen.concealed || paintGraphic(painter, cells[start].character, area, foreground))
            continue;

        QFont style = plain;
        style.setBold(pen.bold);
        style.setItalic(pen.italic);
        style.setUnderline(pen.underline);
        style.setStrikeOut(pen.strike);
        painter.setFont(style);
        painter.setPen(foreground);
        painter.drawText(QPointF(edge(start), firstCell.top()) + baseline, text);
    }
    painter.setFont(plain);
}

} // namespace gresdeck::ui
