// Many allocations that are freed together, so a loader may stop anywhere and leak nothing.
#pragma once

#include <riposte/base.h>

#include <stdarg.h>

// Zeroed, it is empty.
typedef struct rp_arena {
    struct rp_arena_block *newest;
    size_t size; // bytes handed out
} rp_arena;

// Zeroed room for `count` items, on a 16-byte boundary. NULL only on failure.
void *rp_arena_array(rp_arena *arena, size_t count, size_t size, rp_error *error);
char *rp_arena_text(rp_arena *arena, const char *text, rp_error *error);
// As vprintf would write it. NULL for want of memory.
char *rp_arena_format(rp_arena *arena, const char *format, va_list arguments);
// Leaves it empty.
void rp_arena_free(rp_arena *arena);
