// Sets of lanes, windows or buttons, with a bit for each.
#pragma once

#include <stdint.h>

// Removes the lowest bit from a set that has one, and returns its index.
static inline __attribute__((always_inline)) int rp_take_bit(uint32_t *bits) {
    const int lowest = __builtin_ctz(*bits);
    *bits &= *bits - 1;
    return lowest;
}
