#pragma once

#include "ssh/client/connection.h"

namespace gresdeck::ssh {

/// Stands for this machine where a host has no hostName, and reaches all others from here with libssh.
std::unique_ptr<Dialer> makeLocalDialer();

} // namespace gresdeck::ssh
