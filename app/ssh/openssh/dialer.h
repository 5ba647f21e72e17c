#pragma once

#include "ssh/client/connection.h"

namespace gresdeck::ssh {

std::unique_ptr<Dialer> makeOpenSshDialer();

} // namespace gresdeck::ssh
