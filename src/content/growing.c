#include "growing.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_ROOM = 256 };

bool rp_make_room(void *block, size_t *room, size_t needed) {
    if (needed <= *room) return true;
    void *items;
    memcpy((void *)&items, block, sizeof items);
    const size_t grown = needed + *room + LEAST_ROOM;
    items = realloc(items, grown);
    if (!items) return false;
    memcpy(block, (void *)&items, sizeof items);
    *room = grown;
    return true;
}

void *rp_grow(void *items, int *count, size_t *room, size_t item_size, int added) {
    if (added < 1 || added > INT32_MAX / 4 - *count ||
        !rp_make_room(items, room, (size_t)(*count + added) * item_size))
        return NULL;
    char *first;
    memcpy((void *)&first, items, sizeof first);
    *count += added;
    return first + (size_t)(*count - added) * item_size;
}

bool rp_bytes_add(rp_bytes *bytes, const void *more, size_t size) {
    if (size == 0) return true;
    if (!rp_make_room((void *)&bytes->data, &bytes->room, bytes->size + size)) return false;
    memcpy(bytes->data + bytes->size, more, size);
    bytes->size += size;
    return true;
}

void rp_bytes_free(rp_bytes *bytes) {
    free(bytes->data);
    *bytes = (rp_bytes){0};
}
