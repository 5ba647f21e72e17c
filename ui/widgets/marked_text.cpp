#include "widgets/marked_text.h"

#include "theme/icons.h"

#include <QPainter>

namespace gresdeck::ui {

QString alertIconName(Tone tone)
{
    return tone == Tone::Waiting ? QString("warning") : iconName(tone);
}

MarkedText::MarkedText(QString iconName, Tone tone, const QString &text)
    : m_iconName(std::move(iconName)), m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setWordWrap(true);
    setAlignment(Qt::AlignTop);
    setMinimumWidth(1);
    setContentsMargins(metrics::icon + space::s, 0, 0, 0);
    setText(text);
}

void MarkedText::paintEvent(QPaintEvent *event)
{
    QLabel::paintEvent(event);
    QPainter painter(this);
    paintIcon(painter, {0, 0, metrics::icon, fontMetrics().height()}, m_iconName, colours().of(m_tone));
}

} // namespace gresdeck::ui
