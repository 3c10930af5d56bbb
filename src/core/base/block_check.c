#include "base/block_check.h"

#include <string.h>

bool rp_block_is_whole(const void *bytes, size_t size, const char kind[4], size_t head_size) {
    const rp_block *block = bytes;
    return size >= head_size && block->size == size && !memcmp(&block->kind, kind, 4) &&
           block->hash == rp_hash(block + 1, size - sizeof *block, block->kind);
}

bool rp_block_holds(size_t size, rp_offset start, int64_t count, size_t item_size) {
    return start > 0 && start % 64 == 0 && start <= size &&
           (uint64_t)count <= (size - start) / item_size;
}

// Magnitudes are ordered as their bits are, so one that is too large carries into its sign's place.
bool rp_floats_are_within(const void *floats, size_t size, float most) {
    const uint64_t signs = 0x8000000080000000u;
    uint32_t limit;
    memcpy(&limit, &most, sizeof limit);
    const uint64_t headroom = (INT32_MAX - limit) * (uint64_t)0x100000001;
    uint64_t pair = 0, carried = 0;
    if (size % sizeof pair) memcpy(&pair, (const char *)floats + size - sizeof most, sizeof most);
    for (size_t at = 0; at + sizeof pair <= size; at += sizeof pair) {
        carried |= (pair & ~signs) + headroom;
        memcpy(&pair, (const char *)floats + at, sizeof pair);
    }
    return !((carried | ((pair & ~signs) + headroom)) & signs);
}

bool rp_check_array(const char *name, const void *items, int count, rp_error *error) {
    if (count < 0) return rp_fail(error, RP_ERROR_INVALID, "%s: the count is %d", name, count);
    return items || count == 0 ||
           rp_fail(error, RP_ERROR_INVALID, "%s: is NULL, but the count is %d", name, count);
}
