#pragma once

#include "slurm/state.h"

#include <QColor>
#include <QFont>
#include <QPen>

#include <array>

namespace gresdeck::ui {

using slurm::Tone;

/// Surfaces are neutral; colour means state or selection. Read these when painting, so that a change of
/// scheme needs only a repaint.
struct Colours {
    QColor canvas, surface, hover, selection, divider, outline, text, muted, accent, onAccent;
    std::array<QColor, 6> tones;
    std::array<QColor, 16> terminal;

    QColor of(Tone tone) const { return tones[size_t(tone)]; }
};
const Colours &colours();

/// The surface with some of `colour` mixed in.
QColor tinted(const QColor &colour, double amount);

/// Four colours, then the same four dashed.
QPen seriesPen(qsizetype index);

enum class Scheme { System, Light, Dark };

/// Sets the application's style, palette and font.
void applyTheme(Scheme scheme);

enum class Type { Body, Strong, Caption, Title, Figure, Code };
QFont font(Type type);

/// An empty family and a size of 0 stand for those of Type::Code.
void setTerminalFont(const QString &family, int pixels);
QFont terminalFont();

/// A size in the design's pixels, grown with the system's font.
int scaled(int pixels);

namespace space {
constexpr int xs = 4, s = 8, m = 12, l = 16, xl = 24;
}

namespace metrics {
constexpr int row = 28, control = 32, header = 48, tabBar = 36, detail = 400, icon = 16;
constexpr qreal controlRadius = 6, cardRadius = 8;
} // namespace metrics

} // namespace gresdeck::ui
