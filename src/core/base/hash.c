#include <riposte/base.h>

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "blocks and state are little-endian");

// One-to-one in each argument, so a change to a single word always changes the hash.
static inline uint64_t absorb(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15u;
    return hash ^ hash >> 29;
}

static inline uint64_t word_at(const unsigned char *bytes, size_t size) {
    uint64_t word = 0;
    memcpy(&word, bytes, size);
    return word;
}

uint64_t rp_hash(const void *bytes, size_t size, uint64_t seed) {
    const unsigned char *at = bytes;
    uint64_t a = absorb(seed, size), b = 1, c = 2,
             d = 3; // four streams hide the multiply's latency
    for (; size >= 32; size -= 32, at += 32) {
        a = absorb(a, word_at(at, 8));
        b = absorb(b, word_at(at + 8, 8));
        c = absorb(c, word_at(at + 16, 8));
        d = absorb(d, word_at(at + 24, 8));
    }
    for (; size >= 8; size -= 8, at += 8) a = absorb(a, word_at(at, 8));
    if (size > 0) a = absorb(a, word_at(at, size));
    return absorb(absorb(absorb(absorb(a, 0), b), c), d);
}
