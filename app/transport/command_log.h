#pragma once

#include "base/command.h"
#include "transport/channel.h"

namespace gresdeck {

/// Logs that the command starts, and later how it ended and how long it took. Of its arguments, only the name
/// of a script of ours, or the subcommand of a program that has them, is logged: any other could be a secret.
std::unique_ptr<Channel> logged(const Command &command, std::unique_ptr<Channel> channel);

} // namespace gresdeck
