#pragma once

#include "theme/theme.h"

#include <QIcon>

class QPainter;

namespace gresdeck::ui {

/// One of resources/icons/, which follows the theme's colour wherever it is shown.
QIcon icon(const QString &name, QColor Colours::*colour = &Colours::muted);

QIcon applicationIcon();

/// The icon of a state. Some of the colours look alike to some people; the shapes do not.
QString iconName(Tone tone);

/// Draws an icon in the middle of `area`.
void paintIcon(QPainter &painter, const QRect &area, const QString &name, const QColor &colour,
               int size = metrics::icon);

/// A rounded box with a hairline that falls on whole device pixels. Either colour may be invalid.
void paintBox(QPainter &painter, const QRect &area, qreal radius, const QColor &fill, const QColor &line,
              int lineWidth = 1);

} // namespace gresdeck::ui
