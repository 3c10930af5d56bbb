// Changes to bytes.
#include "fuzz.h"

#include <math.h>
#include <string.h>

// NOLINTNEXTLINE(readability-identifier-naming): it is libFuzzer's
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

static uint64_t state;

void fuzz_reseed(uint64_t seed) {
    state = seed;
}

size_t fuzz_pick(size_t count) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    return count ? (state >> 33) % count : 0;
}

bool fuzz_splice(fuzz_input *input, size_t at, size_t size, const void *with, size_t with_size) {
    if (input->size - size + with_size > input->room) return false;
    memmove(input->bytes + at + with_size, input->bytes + at + size, input->size - at - size);
    memcpy(input->bytes + at, with, with_size);
    input->size += with_size - size;
    return true;
}

void fuzz_mutate_bytes(fuzz_input *input) {
    input->size = LLVMFuzzerMutate(input->bytes, input->size, input->room);
}

static uint32_t awkward_word(uint32_t old) {
    static const uint32_t integers[] = {0,      0xFFFFFFFF, 0x7FFFFFFF, 0x80000000, 0x7F,
                                        0x80,   0xFF,       0x7FFF,     0x8000,     0xFFFF,
                                        0xFFFE, 0x10000,    0x3FFFFFFF};
    static const float reals[] = {1,    -1,    0.5f, 1e-30f, 1e-7f,  100,   7999,     -16000,
                                  1e5f, -1e6f, 1e9f, 3e9f,   -1e12f, 3e38f, INFINITY, NAN};
    uint32_t bits;
    memcpy(&bits, &reals[fuzz_pick(RP_COUNT(reals))], sizeof bits);
    const uint32_t choices[] = {integers[fuzz_pick(RP_COUNT(integers))], bits,
                                (uint32_t)fuzz_pick(fuzz_pick(2) ? 5 : 70),
                                old + (uint32_t)fuzz_pick(9) - 4, old ^ 1u << fuzz_pick(32)};
    return choices[fuzz_pick(RP_COUNT(choices))];
}

void fuzz_mutate_words(fuzz_input *input) {
    static const size_t widths[] = {1, 2, 2, 4, 4, 4, 4};
    for (size_t left = 1 + fuzz_pick(3); left > 0 && input->size >= 4; left--) {
        const size_t width = widths[fuzz_pick(RP_COUNT(widths))], count = input->size / width;
        uint8_t *at = input->bytes;
        uint32_t word = 0;
        // Most of a block is unused lanes, which hold zeros.
        for (size_t tries = 1 + fuzz_pick(6); tries > 0 && !word; tries--)
            memcpy(&word, at = input->bytes + fuzz_pick(count) * width, width);
        word = awkward_word(word);
        memcpy(at, &word, width);
    }
}

void fuzz_mutate_binary(fuzz_input *input) {
    (fuzz_pick(5) ? fuzz_mutate_words : fuzz_mutate_bytes)(input);
}
