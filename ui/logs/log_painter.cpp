#include "logs/log_painter.h"

#include "theme/theme.h"

#include <QPainter>
#include <QTextLayout>

#include <cmath>

namespace gresdeck::ui {
namespace {

/// WCAG's luminance plus its allowance for glare, so that the ratio of two is their contrast.
double brightness(const QColor &colour)
{
    const auto linear = [](double value) { return std::pow(value, 2.2); };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF())
           + 0.05;
}

QColor resolve(std::optional<quint32> colour, const QColor &fallback)
{
    return !colour ? fallback : *colour < 16 ? colours().terminal[*colour] : QColor(*colour);
}

QTextCharFormat formatOf(const logs::LogPen &pen)
{
    QTextCharFormat format;
    const QColor background = resolve(pen.background, colours().surface);
    if (pen.background)
        format.setBackground(background);
    format.setForeground(legible(resolve(pen.foreground, colours().text), background));
    if (pen.isBold)
        format.setFontWeight(QFont::Bold);
    return format;
}

} // namespace

QColor legible(QColor text, const QColor &background)
{
    const double behind = brightness(background);
    const int extreme = behind < 0.23 ? 255 : 0;
    const auto isFaint = [&] {
        return std::max(brightness(text), behind) < 4.5 * std::min(brightness(text), behind);
    };
    const auto nudged = [extreme](int value) { return (7 * value + extreme) / 8; };
    for (int step = 0; step < 32 && isFaint(); ++step)
        text = {nudged(text.red()), nudged(text.green()), nudged(text.blue())};
    return text;
}

qreal paintLogText(QPainter &painter, QPointF topLeft, const logs::LogText &line,
                   const std::optional<QRegularExpression> &wanted)
{
    // Shaping is the costly part, so it stops well past the edge. Some characters have no width.
    const qreal cell = QFontMetricsF(painter.font()).horizontalAdvance(u'0');
    const QString text = line.text.left(qsizetype(2 * (painter.window().right() - topLeft.x()) / cell));

    QList<QTextLayout::FormatRange> formats;
    for (const logs::LogText::Run &run : line.runs)
        formats.append({int(run.start), int(run.length), formatOf(run.pen)});
    if (wanted) {
        QTextCharFormat marked;
        marked.setBackground(tinted(colours().of(Tone::Waiting), 0.35));
        marked.setForeground(colours().text);
        for (const auto &match : wanted->globalMatch(line.text))
            formats.append({int(match.capturedStart()), int(match.capturedLength()), marked});
    }

    QTextOption option(Qt::AlignLeft);
    option.setTextDirection(Qt::LeftToRight);
    QTextLayout layout(text, painter.font());
    layout.setTextOption(option);
    layout.setFormats(formats);
    layout.beginLayout();
    const QTextLine laidOut = layout.createLine();
    layout.endLayout();
    painter.setPen(colours().text);
    // A glyph from another font must not move the baseline.
    laidOut.draw(&painter, topLeft + QPointF(0, painter.fontMetrics().ascent() - laidOut.ascent()));
    return laidOut.naturalTextWidth() + cell * qreal(line.text.size() - text.size());
}

} // namespace gresdeck::ui
