#include "shortage.h"

#include <jansson.h>
#include <physfs.h>
#include <stdlib.h>

static _Thread_local bool is_short, *watched;

static void *noted(void *block, size_t size) {
    if (block || size == 0) return block;
    if (watched) *watched = true;
    return NULL;
}

static void *allocate(size_t size) {
    return watched && *watched ? NULL : noted(malloc(size), size);
}

static void *reallocate_wide(void *block, PHYSFS_uint64 size) {
    void *moved = noted(size == (size_t)size ? realloc(block, (size_t)size) : NULL, size > 0);
    is_short |= !moved && size > 0;
    return moved;
}

static void *allocate_wide(PHYSFS_uint64 size) {
    return reallocate_wide(NULL, size);
}

void rp_shortage_start(void) {
    json_set_alloc_funcs(allocate, free);
    PHYSFS_setAllocator(&(PHYSFS_Allocator){NULL, NULL, allocate_wide, reallocate_wide, free});
}

bool rp_shortage_take(void) {
    const bool was_short = is_short;
    is_short = false;
    return was_short;
}

bool *rp_shortage_watch(bool *flag) {
    bool *before = watched;
    watched = flag;
    return before;
}
