#include "arena.h"

#include <stdio.h>
#include <string.h>

enum { ALIGNMENT = 16, BLOCK_SIZE = 16 << 10 };

typedef struct rp_arena_block {
    struct rp_arena_block *older;
    size_t used, capacity;
    _Alignas(ALIGNMENT) char bytes[];
} rp_arena_block;

void *rp_arena_array(rp_arena *arena, size_t count, size_t size, rp_error *error) {
    if (size && count > SIZE_MAX / 2 / size) {
        rp_fail(error, RP_ERROR_MEMORY, "out of memory for %zu items", count);
        return NULL;
    }
    const size_t total = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    rp_arena_block *block = arena->newest;
    if (!block || total > block->capacity - block->used) {
        const size_t capacity = total > BLOCK_SIZE ? total : BLOCK_SIZE;
        block = rp_allocate(NULL, sizeof *block + capacity, error);
        if (!block) return NULL;
        *block = (rp_arena_block){.older = arena->newest, .capacity = capacity};
        arena->newest = block;
    }
    arena->size += total;
    block->used += total;
    return block->bytes + block->used - total;
}

char *rp_arena_text(rp_arena *arena, const char *text, rp_error *error) {
    const size_t size = strlen(text) + 1;
    char *copy = rp_arena_array(arena, size, 1, error);
    return copy ? memcpy(copy, text, size) : NULL;
}

char *rp_arena_format(rp_arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = rp_arena_array(arena, size, 1, NULL);
    if (text) vsnprintf(text, size, format, arguments);
    return text;
}

void rp_arena_free(rp_arena *arena) {
    for (rp_arena_block *block = arena->newest, *older; block; block = older) {
        older = block->older;
        rp_free(block);
    }
    *arena = (rp_arena){0};
}
