#include <riposte/base.h>

#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64 }; // a cache line, and the widest vector

// Stands just before each object, so that blocks themselves hold no pointers.
typedef struct receipt {
    rp_allocator allocator;
    void *memory;
} receipt;

void *rp_allocate(const rp_allocator *allocator, size_t size, rp_error *error) {
    const size_t total = size + sizeof(receipt) + ALIGNMENT;
    char *memory = NULL;
    if (total > size)
        memory = allocator ? allocator->allocate(total, allocator->context) : malloc(total);
    if (!memory) {
        rp_fail(error, RP_ERROR_MEMORY, "out of memory for %zu bytes", size);
        return NULL;
    }
    char *object = memory + sizeof(receipt);
    object += -(uintptr_t)object % ALIGNMENT;
    ((receipt *)object)[-1] = (receipt){allocator ? *allocator : (rp_allocator){0}, memory};
    return memset(object, 0, size);
}

void rp_free(void *object) {
    if (!object) return;
    const receipt kept = ((const receipt *)object)[-1];
    if (kept.allocator.release)
        kept.allocator.release(kept.memory, kept.allocator.context);
    else
        free(kept.memory);
}
