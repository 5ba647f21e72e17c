#pragma once

#include "transport/prompter.h"

class QWidget;

namespace gresdeck::ui {

/// Asks about host keys, passwords and codes in a sheet over the window.
class DialogPrompter : public Prompter
{
public:
    explicit DialogPrompter(QWidget *window) : m_window(window) {}

    void ask(const Question &question, QObject *context, Reply reply) override;

private:
    QWidget *m_window;
};

} // namespace gresdeck::ui
