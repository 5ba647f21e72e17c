#include "theme/style.h"

#include "theme/icons.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace gresdeck::ui {
namespace {

constexpr char lookProperty[] = "look";
constexpr char edgeProperty[] = "joinedEdge";
constexpr int arrowWidth = 28;

Look lookOf(const QWidget *widget)
{
    return widget ? Look(widget->property(lookProperty).toInt()) : Look::Normal;
}

bool isFilled(const QStyleOption &option, const QWidget *widget)
{
    return (option.state & QStyle::State_Enabled)
           && (lookOf(widget) == Look::Primary || lookOf(widget) == Look::Danger);
}

bool isHovered(const QStyleOption &option)
{
    return (option.state & QStyle::State_Enabled) && (option.state & QStyle::State_MouseOver);
}

bool hasKeyboardFocus(const QStyleOption &option)
{
    return (option.state & QStyle::State_HasFocus) && (option.state & QStyle::State_KeyboardFocusChange);
}

void paintButton(QPainter &painter, const QStyleOption &option, const QWidget *widget)
{
    const Colours &c = colours();
    const Look look = lookOf(widget);
    const bool isActive = isHovered(option) || (option.state & QStyle::State_Sunken);
    const bool filled = isFilled(option, widget);
    QColor fill = isActive ? c.hover : look == Look::Quiet ? QColor() : c.surface;
    QColor line = look == Look::Quiet ? QColor() : c.divider;
    if (filled) {
        fill = tinted(look == Look::Danger ? c.of(Tone::Failed) : c.accent, isActive ? 0.88 : 1);
        line = QColor();
    } else if (option.state & QStyle::State_On) {
        fill = c.selection;
    }

    // A joined side reaches past the widget, which clips its corners away.
    const int edge = widget ? widget->property(edgeProperty).toInt() : 0;
    const QRect area = option.rect.adjusted(edge == Qt::LeftEdge ? -space::s : 0, 0,
                                            edge == Qt::RightEdge ? space::s : 0, 0);
    paintBox(painter, area, metrics::controlRadius, fill, line);
    if (edge == Qt::LeftEdge)
        painter.fillRect(0, 0, 1, option.rect.height(), filled ? tinted(fill, 0.6) : line);
    if (hasKeyboardFocus(option))
        paintBox(painter, option.rect, metrics::controlRadius, {}, filled ? c.text : c.accent, 2);
}

void paintField(QPainter &painter, const QStyleOption &option)
{
    const Colours &c = colours();
    const bool hasFocus = option.state & QStyle::State_HasFocus;
    const QColor line = hasFocus ? c.accent : option.state & QStyle::State_Enabled ? c.outline : c.divider;
    paintBox(painter, option.rect, metrics::controlRadius, c.surface, line, hasFocus ? 2 : 1);
}

void paintButtonLabel(QPainter &painter, const QStyleOptionButton &option, const QWidget *widget)
{
    const Colours &c = colours();
    const bool isEnabled = option.state & QStyle::State_Enabled;
    const bool filled = isFilled(option, widget);
    const QColor colour = !isEnabled                        ? c.outline
                          : filled                          ? c.onAccent
                          : option.state & QStyle::State_On ? c.accent
                                                            : c.text;

    QRect area = option.rect;
    if (!option.text.isEmpty()) {
        const int iconWidth = option.icon.isNull() ? 0 : metrics::icon + space::s;
        const int arrow = option.features & QStyleOptionButton::HasMenu ? metrics::icon + space::xs : 0;
        const int textWidth = option.fontMetrics.size(Qt::TextShowMnemonic, option.text).width();
        const bool isRow = lookOf(widget) == Look::Quiet; // Wide quiet buttons are rows of a list.
        const int slack = std::max(0, area.width() - iconWidth - textWidth - arrow) / 2;
        area.setLeft(area.left() + (isRow ? std::min(slack, space::m) : slack));
        painter.setPen(colour);
        painter.drawText(area.adjusted(iconWidth, 0, 0, 0), Qt::AlignVCenter | Qt::TextHideMnemonic,
                         option.text);
        if (arrow > 0)
            paintIcon(
                painter,
                {area.left() + iconWidth + textWidth + space::xs, area.top(), metrics::icon, area.height()},
                "down", c.muted);
        area.setWidth(metrics::icon);
    }
    option.icon.paint(&painter, area, Qt::AlignCenter, isEnabled ? QIcon::Normal : QIcon::Disabled);
}

void paintTab(QPainter &painter, const QStyleOption &option)
{
    const QRect &area = option.rect;
    if (isHovered(option) || hasKeyboardFocus(option)) {
        paintBox(painter, area.adjusted(2, 2, -2, -5), metrics::controlRadius, colours().hover,
                 hasKeyboardFocus(option) ? colours().accent : QColor(), 2);
    }
    if (option.state & QStyle::State_Selected)
        painter.fillRect(area.left() + space::s, area.bottom() - 1, area.width() - 2 * space::s, 2,
                         colours().accent);
}

void paintHeader(QPainter &painter, const QStyleOptionHeader &option)
{
    const Colours &c = colours();
    painter.fillRect(option.rect, c.surface);
    painter.fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, c.divider);
    const bool isSorted = option.sortIndicator != QStyleOptionHeader::None;
    const QRect area = option.rect.adjusted(space::s, 0, -space::s, 0);
    QRect used;
    painter.setPen(isSorted ? c.text : c.muted);
    painter.drawText(area, int(option.textAlignment), option.text, &used);
    if (isSorted) {
        const int size = 12;
        const int left = option.textAlignment & Qt::AlignRight ? used.left() - size : used.right() + 2;
        // Qt calls the arrow of an ascending column "SortDown".
        paintIcon(painter, {left, area.top(), size, area.height()},
                  option.sortIndicator == QStyleOptionHeader::SortDown ? QString("up") : QString("down"),
                  c.text, size);
    }
}

} // namespace

void setLook(QWidget *button, Look look)
{
    button->setProperty(lookProperty, int(look));
    button->update();
}

void setJoinedEdge(QWidget *button, Qt::Edge edge)
{
    button->setProperty(edgeProperty, int(edge));
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    const Colours &c = colours();
    switch (element) {
    case PE_PanelLineEdit:
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
            frame && frame->lineWidth > 0)
            paintField(*painter, *option);
        return;
    case PE_IndicatorCheckBox:
        if (!(option->state & State_On))
            return paintBox(*painter, option->rect, 3, c.surface,
                            hasKeyboardFocus(*option) ? c.accent : c.outline);
        paintBox(*painter, option->rect, 3, c.accent, hasKeyboardFocus(*option) ? c.text : QColor());
        return paintIcon(*painter, option->rect, "good", c.onAccent, 12);
    case PE_IndicatorTabClose:
        return paintIcon(*painter, option->rect, "close", isHovered(*option) ? c.text : c.muted, 14);
    case PE_PanelScrollAreaCorner:
    case PE_FrameFocusRect:
    case PE_FrameTabBarBase:
        return;
    default:
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    switch (element) {
    case CE_PushButton:
        paintButton(*painter, *option, widget);
        return paintButtonLabel(*painter, *qstyleoption_cast<const QStyleOptionButton *>(option), widget);
    case CE_TabBarTabShape:
        return paintTab(*painter, *option);
    case CE_TabBarTabLabel: {
        QStyleOptionTab tab = *qstyleoption_cast<const QStyleOptionTab *>(option);
        tab.palette.setColor(QPalette::WindowText,
                             tab.state & State_Selected ? colours().text : colours().muted);
        return QProxyStyle::drawControl(element, &tab, painter, widget);
    }
    case CE_Header:
        return paintHeader(*painter, *qstyleoption_cast<const QStyleOptionHeader *>(option));
    case CE_HeaderEmptyArea:
        return paintHeader(*painter, [option] {
            QStyleOptionHeader empty;
            empty.rect = option->rect;
            return empty;
        }());
    case CE_ProgressBar: {
        const auto &bar = *qstyleoption_cast<const QStyleOptionProgressBar *>(option);
        QRect done = bar.rect;
        done.setWidth(std::max(done.height(), done.width() * bar.progress / std::max(1, bar.maximum)));
        paintBox(*painter, bar.rect, 3, colours().divider, {});
        return paintBox(*painter, done, 3, colours().accent, {});
    }
    case CE_Splitter:
        return painter->fillRect(option->rect, colours().divider);
    default:
        return QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                               const QWidget *widget) const
{
    if (control == CC_ComboBox) {
        paintField(*painter, *option);
        paintIcon(*painter, subControlRect(control, option, SC_ComboBoxArrow, widget), "down",
                  colours().muted);
    } else if (const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
               bar && control == CC_ScrollBar) {
        const bool hasOwnColour = widget && widget->autoFillBackground();
        painter->fillRect(option->rect,
                          option->palette.color(hasOwnColour ? widget->backgroundRole() : QPalette::Base));
        if (bar->minimum < bar->maximum) {
            paintBox(*painter,
                     subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), 3,
                     tinted(colours().outline, isHovered(*option) ? 1 : 0.55), {});
        }
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                            const QWidget *widget) const
{
    if (control == CC_ComboBox && part == SC_ComboBoxArrow)
        return option->rect.adjusted(option->rect.width() - arrowWidth, 0, 0, 0);
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return option->rect.adjusted(space::s, 2, -arrowWidth, -2);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QRect Style::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    if (element == SE_LineEditContents && frame && frame->lineWidth > 0)
        return option->rect.adjusted(space::s, 2, -space::s, -2);
    return QProxyStyle::subElementRect(element, option, widget);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                              const QWidget *widget) const
{
    const int height = scaled(metrics::control);
    switch (type) {
    case CT_PushButton: {
        const auto &button = *qstyleoption_cast<const QStyleOptionButton *>(option);
        if (button.text.isEmpty())
            return {height, height};
        const int extras = (button.icon.isNull() ? 0 : metrics::icon + space::s)
                           + (button.features & QStyleOptionButton::HasMenu ? metrics::icon + space::xs : 0);
        return {button.fontMetrics.size(Qt::TextShowMnemonic, button.text).width() + extras + 2 * space::m,
                height};
    }
    case CT_LineEdit:
        return {contents.width() + 2 * space::s, height};
    case CT_ComboBox:
        return {contents.width() + 2 * space::s + arrowWidth, height};
    case CT_TabBarTab:
        return {contents.width(), scaled(metrics::tabBar)};
    case CT_MenuItem:
        return QProxyStyle::sizeFromContents(type, option, contents, widget) + QSize(space::s, space::xs);
    default:
        return QProxyStyle::sizeFromContents(type, option, contents, widget);
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 12;
    case PM_SplitterWidth:
        return 1;
    case PM_TabBarTabShiftVertical:
        return 0;
    case PM_TabBarTabHSpace:
        return 2 * space::m;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return metrics::icon;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                     QStyleHintReturn *result) const
{
    // Scrolling a form must not change the choices that pass under the pointer.
    if (hint == SH_ComboBox_AllowWheelScrolling || hint == SH_ComboBox_Popup
        || hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, result);
}

QIcon Style::standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const
{
    return which == SP_LineEditClearButton ? icon("close") : QProxyStyle::standardIcon(which, option, widget);
}

} // namespace gresdeck::ui
