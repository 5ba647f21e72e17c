#include "widgets/layout.h"

#include <QScrollArea>

namespace gresdeck::ui {

QHBoxLayout *makeEvenRow(QWidget *parent, int spacing, const QWidgetList &widgets)
{
    auto *row = makeLayout<QHBoxLayout>(parent, spacing);
    for (QWidget *widget : widgets)
        row->addWidget(widget, 1);
    return row;
}

QScrollArea *makeScroller(QWidget *content)
{
    auto *scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    return scroller;
}

QLabel *makeSmallPrint(const QString &text)
{
    QLabel *label = makeMutedLabel(text, Type::Caption);
    label->setWordWrap(true);
    return label;
}

} // namespace gresdeck::ui
