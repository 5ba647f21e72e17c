#pragma once

namespace gresdeck {

/// Has freed memory go back to the system. Left alone, glibc comes to keep up to 64 MB for each thread that
/// has handled a long list.
void returnFreedMemory();

} // namespace gresdeck
