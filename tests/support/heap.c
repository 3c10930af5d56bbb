#include "heap.h"

#include "test.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>

// ASan has an allocator of its own, and links this in.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the name is ASan's
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

size_t bytes_in_use(void) {
    if (__sanitizer_get_current_allocated_bytes) return __sanitizer_get_current_allocated_bytes();
    const struct mallinfo2 info = mallinfo2();
    return info.uordblks + info.hblkhd;
}
#else
size_t bytes_in_use(void) {
    skip();
    return 0;
}
#endif
