#pragma once

#include "widgets/controls.h"

class QScrollArea;

namespace gresdeck::ui {

/// Stands for an empty space that grows.
constexpr std::nullptr_t spring = nullptr;

/// A widget or layout in a row or column, with its stretch, or a `spring`.
struct BoxItem {
    BoxItem(QWidget *widget, int stretch = 0, Qt::Alignment alignment = {})
        : addTo([=](QBoxLayout *box) { box->addWidget(widget, stretch, alignment); })
    {
    }
    BoxItem(QLayout *layout, int stretch = 0)
        : addTo([=](QBoxLayout *box) { box->addLayout(layout, stretch); })
    {
    }
    BoxItem(std::nullptr_t, int stretch = 0) : addTo([=](QBoxLayout *box) { box->addStretch(stretch); }) {}

    std::function<void(QBoxLayout *)> addTo;
};
using BoxItems = std::initializer_list<BoxItem>;

template <typename Box>
Box *addAll(Box *box, BoxItems items)
{
    for (const BoxItem &item : items)
        item.addTo(box);
    return box;
}

inline QHBoxLayout *makeRow(QWidget *parent, int spacing, BoxItems items, const QMargins &margins = {})
{
    return addAll(makeLayout<QHBoxLayout>(parent, spacing, margins), items);
}

inline QVBoxLayout *makeColumn(QWidget *parent, int spacing, BoxItems items, const QMargins &margins = {})
{
    return addAll(makeLayout<QVBoxLayout>(parent, spacing, margins), items);
}

/// The widgets share its width equally.
QHBoxLayout *makeEvenRow(QWidget *parent, int spacing, const QWidgetList &widgets);

/// Has no frame, and gives the content its own width.
QScrollArea *makeScroller(QWidget *content = nullptr);

/// Small print that wraps.
QLabel *makeSmallPrint(const QString &text = {});

/// For a label or button that is hidden while it has nothing to say.
template <typename Widget>
void setTextOrHide(Widget *widget, const QString &text)
{
    widget->setText(text);
    widget->setVisible(!text.isEmpty());
}

} // namespace gresdeck::ui
