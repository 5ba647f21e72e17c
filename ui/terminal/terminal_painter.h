#pragma once

#include "access/terminal/screen.h"

#include <QRectF>

class QPainter;

namespace gresdeck::ui {

/// Draws one line in the painter's font. `firstCell` is the area of its first column.
void paintTerminalLine(QPainter &painter, const terminal::Line &cells, const QRectF &firstCell);

} // namespace gresdeck::ui
