#pragma once

#include <array>
#include <chrono>
#include <optional>

// What POSIX leaves to each system. Another system needs a file of its own beside system_linux.cpp.
namespace gresdeck::platform {

/// Whether a window could be opened. Without a display, Qt aborts with a message about plug-ins.
bool hasDisplay();

/// Has freed memory go back to the system.
void returnFreedMemory();

/// Has the calling process, a child between fork and exec, end when its parent does, even if that is killed.
void endWithParent();

/// Two descriptors that no child inherits. A pipe is read at the first. After a failure, errno says why.
using Ends = std::array<int, 2>;
std::optional<Ends> openPipe();
std::optional<Ends> openSocketPair();

/// As the kernel has measured it. Zero for anything but TCP.
std::chrono::microseconds roundTripOf(int socket);

/// Acknowledges what has arrived without the usual delay of 40 ms. It does nothing to anything but TCP.
void acknowledgeAtOnce(int socket);

} // namespace gresdeck::platform
