#pragma once

#include <array>
#include <optional>

// What this folder needs beyond POSIX. Each system's own folder defines it.
namespace gresdeck::platform {

/// Has the calling process, a child between fork and exec, end when its parent does, even if that is killed.
void endWithParent();

/// Two descriptors that no child inherits. A pipe is read at the first. After a failure, errno says why.
using Ends = std::array<int, 2>;
std::optional<Ends> openPipe();
std::optional<Ends> openSocketPair();

} // namespace gresdeck::platform
