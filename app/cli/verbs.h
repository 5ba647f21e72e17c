#pragma once

#include "cli/invocation.h"

namespace gresdeck::cli {

void listGpus(Invocation &call);

} // namespace gresdeck::cli
