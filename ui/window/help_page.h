#pragma once

#include <QWidget>

namespace gresdeck::ui {

/// The manual, which is the Markdown of docs/ as it was compiled in.
class HelpPage : public QWidget
{
    Q_OBJECT

public:
    HelpPage();

signals:
    void closeRequested();
};

} // namespace gresdeck::ui
