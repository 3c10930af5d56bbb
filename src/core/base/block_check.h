// For checking blocks and defs that are not trusted.
#pragma once

#include "base/block.h"

// Whether the bytes are a whole block of this kind, with at least `head_size` bytes and its hash.
bool rp_block_is_whole(const void *bytes, size_t size, const char kind[4], size_t head_size);
// Whether an array lies inside `size` bytes, on the boundary that rp_block_reserve gives.
bool rp_block_holds(size_t size, rp_offset start, int64_t count, size_t item_size);
// Whether no float in `size` bytes is NaN, or farther from 0 than `most`.
bool rp_floats_are_within(const void *floats, size_t size, float most);
// Whether a def's array may be read. The error starts with its name.
bool rp_check_array(const char *name, const void *items, int count, rp_error *error);
