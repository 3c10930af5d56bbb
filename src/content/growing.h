// Memory that grows as things are added to it.
#pragma once

#include <riposte/base.h>

// Gives `*block`, which holds `*room` bytes, room for `needed`. It may move, and is freed with
// free. False, with no change, for want of memory.
bool rp_make_room(void *block, size_t *room, size_t needed);

// Zeroed, it is empty.
typedef struct rp_bytes {
    char *data;
    size_t size, room;
} rp_bytes;

// False, with no change, for want of memory.
bool rp_bytes_add(rp_bytes *bytes, const void *more, size_t size);
// Leaves it empty.
void rp_bytes_free(rp_bytes *bytes);

// An array that keeps its room when its count is lowered. Zeroed, it is empty. Free `items` with
// free.
#define RP_GROWING(type)                                                                           \
    struct {                                                                                       \
        type *items;                                                                               \
        int count;                                                                                 \
        size_t room;                                                                               \
    }
// The first of `added` new items, which are not cleared, or NULL if there are none or no memory.
#define RP_GROW(list, added)                                                                       \
    rp_grow(&(list).items, &(list).count, &(list).room, sizeof *(list).items, added)
void *rp_grow(void *items, int *count, size_t *room, size_t item_size, int added);
