#include "theme/theme.h"

#include "theme/style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QToolTip>

namespace gresdeck::ui {
namespace {

constexpr int designFontSize = 13;

// clang-format off
const Colours light{
    .canvas = 0xF5F6F8, .surface = 0xFFFFFF, .hover = 0xECEEF2, .selection = 0xE1EAFC, .divider = 0xD8DCE3,
    .outline = 0x7F8999, .text = 0x1A1F29, .muted = 0x566070, .accent = 0x2456CC, .onAccent = 0xFFFFFF,
    .tones = {0x1F6FE0, 0x00695C, 0xB07A00, 0x6B2478, 0xB3200F, 0x7A8494},
    .terminal = {0x1A1F29, 0xB3200F, 0x157339, 0x8A6000, 0x2456CC, 0x8B34A0, 0x00727F, 0xB4BAC4,
                 0x566070, 0xD13420, 0x1A8A45, 0xA87400, 0x1F6FE0, 0xA445BC, 0x008A99, 0xF5F6F8},
};
const Colours dark{
    .canvas = 0x101318, .surface = 0x181C23, .hover = 0x222833, .selection = 0x1E3152, .divider = 0x2B323E,
    .outline = 0x6B7687, .text = 0xE6E9EF, .muted = 0x9CA6B6, .accent = 0x7FAAFF, .onAccent = 0x101318,
    .tones = {0x5AA2FF, 0x6FE0C4, 0xF5CB4B, 0xB565C4, 0xF2613F, 0x778191},
    .terminal = {0x101318, 0xF2613F, 0x62CF8B, 0xE5BC45, 0x5AA2FF, 0xC783D6, 0x55C8D6, 0xC9CFDA,
                 0x778191, 0xFF8A6E, 0x8BE6AC, 0xF8D971, 0x8FBCFF, 0xDDA5E8, 0x87E0EB, 0xFFFFFF},
};
// clang-format on

const Colours *current = &light;

struct {
    QString family;
    int pixels = 0;
} terminalChoice;

/// What the desktop had chosen before we changed anything. Qt 6.4 cannot be asked for its scheme.
struct Desktop {
    bool isDark = QApplication::palette().window().color().lightness() < 128;
    QFont font = QApplication::font();
    QFont fixedFont = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    int fontSize = std::max(designFontSize, QFontInfo(font).pixelSize());
};

const Desktop &desktop()
{
    static const Desktop settings;
    return settings;
}

QPalette makePalette(const Colours &c)
{
    QPalette palette(c.surface, c.canvas);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, c.outline);
    }
    for (const auto role : {QPalette::Base, QPalette::AlternateBase, QPalette::ToolTipBase})
        palette.setColor(role, c.surface);
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::Highlight, c.selection);
    palette.setColor(QPalette::Mid, c.divider);
    palette.setColor(QPalette::Link, c.accent);
    return palette;
}

} // namespace

const Colours &colours()
{
    return *current;
}

QColor tinted(const QColor &colour, double amount)
{
    const QColor &base = colours().surface;
    const auto mix = [amount](int from, int to) { return qRound(from + (to - from) * amount); };
    return {mix(base.red(), colour.red()), mix(base.green(), colour.green()),
            mix(base.blue(), colour.blue())};
}

QPen seriesPen(qsizetype index)
{
    constexpr std::array order{Tone::Busy, Tone::Waiting, Tone::Good, Tone::Drained};
    const bool isDashed = index / order.size() % 2 == 1;
    return {colours().of(order[index % order.size()]), 1.5, isDashed ? Qt::DashLine : Qt::SolidLine};
}

void applyTheme(Scheme scheme)
{
    const bool desktopIsDark = desktop().isDark;
    current = scheme == Scheme::Dark || (scheme == Scheme::System && desktopIsDark) ? &dark : &light;
    if (!qobject_cast<Style *>(QApplication::style())) {
        QApplication::setStyle(new Style);
        QApplication::setFont(font(Type::Body));
    }
    QApplication::setPalette(makePalette(*current));
    QToolTip::setPalette(QApplication::palette());
}

QFont font(Type type)
{
    constexpr std::array sizes{designFontSize, designFontSize, 12, 20, 20, 12};
    QFont result = type == Type::Code ? desktop().fixedFont : desktop().font;
    result.setPixelSize(scaled(sizes[size_t(type)]));
    if (type == Type::Strong || type == Type::Title)
        result.setWeight(QFont::DemiBold);
    return result;
}

void setTerminalFont(const QString &family, int pixels)
{
    terminalChoice = {family, pixels};
}

QFont terminalFont()
{
    QFont result = font(Type::Code);
    // The family may have been uninstalled, and a proportional stand-in would not keep to the cells.
    if (!terminalChoice.family.isEmpty() && QFontDatabase::hasFamily(terminalChoice.family))
        result.setFamilies({terminalChoice.family});
    if (terminalChoice.pixels > 0)
        result.setPixelSize(std::clamp(terminalChoice.pixels, 8, 48));
    return result;
}

int scaled(int pixels)
{
    return pixels * desktop().fontSize / designFontSize;
}

} // namespace gresdeck::ui
