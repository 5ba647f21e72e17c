#pragma once

#include "base/command.h"
#include "base/result.h"

// Commands that get the environment, limits and umask that they would get if the user logged in and typed
// them.
namespace gresdeck {

/// The variables through which Slurm's programs, and their cluster, are found.
inline const QStringList searchVariables{"PATH", "LD_LIBRARY_PATH", "SLURM_CONF", "SLURM_CONF_SERVER"};

/// What a transport runs in place of a command that has a `login`. The account's shell must stay as its
/// parent: only that process still has the variables with which the session began.
Command afterLogin(const Command &command);

/// What went wrong around such a command, if its exit status is not its own.
std::optional<Error> loginFailure(const Command &command, int status, const QByteArray &errors);

} // namespace gresdeck
