#pragma once

#include "logs/text.h"

#include <QColor>
#include <QRegularExpression>

class QPainter;

namespace gresdeck::ui {

/// The nearest colour to `text` that can be read on `background`.
QColor legible(QColor text, const QColor &background);

/// Draws a line in its colours, with the matches of `wanted` marked, and returns its width.
qreal paintLogText(QPainter &painter, QPointF topLeft, const logs::LogText &line,
                   const std::optional<QRegularExpression> &wanted);

} // namespace gresdeck::ui
