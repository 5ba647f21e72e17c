#pragma once

#include "ssh/client/connection.h"
#include "ssh/config/route.h"

namespace gresdeck::ssh {

std::unique_ptr<Dialer> makeLibsshDialer();

/// What the hops use that only the ssh program can do.
QStringList unsupportedFeatures(const Route &route);

} // namespace gresdeck::ssh
