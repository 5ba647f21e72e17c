#include "base/memory.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gresdeck {

void returnFreedMemory()
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 3 << 20);
    mallopt(M_TRIM_THRESHOLD, 3 << 20);
#endif
}

} // namespace gresdeck
