#pragma once

#include "theme/theme.h"

#include <QLabel>

namespace gresdeck::ui {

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
