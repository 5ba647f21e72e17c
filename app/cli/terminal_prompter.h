#pragma once

#include "transport/prompter.h"

namespace gresdeck::cli {

/// Asks on the controlling terminal, as ssh does, so that standard input stays the command's.
/// With no terminal, every question is declined.
class TerminalPrompter : public Prompter
{
public:
    void ask(const Question &question, QObject *context, Reply reply) override;
};

bool meansYes(const QString &answer);

} // namespace gresdeck::cli
