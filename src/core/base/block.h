// Building and reading flat blocks: lay the arrays out, allocate once, fill them, seal.
#pragma once

#include <riposte/base.h>

// Bytes from the start of a block.
typedef uint32_t rp_offset;

#define RP_AT(type, block, offset) ((const type *)((const char *)(block) + (offset)))
#define RP_FILL(type, block, offset) ((type *)((char *)(block) + (offset)))

static inline int rp_pad_to_lanes(int count) {
    return (count + RP_MAX_LANES - 1) / RP_MAX_LANES * RP_MAX_LANES;
}

// Adds an array on a 64-byte boundary to a block of `*size` bytes, and returns where it starts.
rp_offset rp_block_reserve(size_t *size, size_t count, size_t item_size);

// Hands out the arrays of one allocation in that way, or with no `base` only measures it.
typedef struct rp_carver {
    char *base;
    size_t size;
} rp_carver;

static inline void *rp_carve(rp_carver *memory, int count, size_t item_size) {
    const rp_offset start = rp_block_reserve(&memory->size, (size_t)count, item_size);
    return memory->base ? memory->base + start : NULL;
}

// A zeroed block with its header filled in. Fails past 4 GB, where offsets would wrap.
void *rp_block_create(const char kind[4], size_t size, const rp_allocator *allocator,
                      rp_error *error);

// Hashes a block once it is filled.
void rp_block_seal(rp_block *block);
