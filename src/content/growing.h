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
