#pragma once

#include "theme/theme.h"

#include <QLabel>

namespace gresdeck::ui {

/// The icon of something that is wrong, where the clock of a waiting job would mislead.
QString alertIconName(Tone tone);

/// A paragraph of plain text with an icon beside its first line.
class MarkedText : public QLabel
{
public:
    MarkedText(QString iconName, Tone tone, const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_iconName;
    Tone m_tone;
};

} // namespace gresdeck::ui
