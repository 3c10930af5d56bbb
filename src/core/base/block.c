#include "base/block.h"

#include <string.h>

rp_offset rp_block_reserve(size_t *size, size_t count, size_t item_size) {
    const size_t start = (*size + 63) / 64 * 64;
    *size = start + count * item_size;
    return (rp_offset)start;
}

void *rp_block_create(const char kind[4], size_t size, const rp_allocator *allocator,
                      rp_error *error) {
    if ((uint64_t)size >> 32) {
        rp_fail(error, RP_ERROR_LIMIT, "needs %zu bytes, and the limit is 4 GB", size);
        return NULL;
    }
    rp_block *block = rp_allocate(allocator, size, error);
    if (!block) return NULL;
    memcpy(&block->kind, kind, sizeof block->kind);
    block->size = (uint32_t)size;
    return block;
}

void rp_block_seal(rp_block *block) {
    block->hash = rp_hash(block + 1, block->size - sizeof *block, block->kind);
}
