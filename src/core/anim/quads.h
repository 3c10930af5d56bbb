// What posing needs beyond math/wide.h: a vector seen as quads of four floats, and 16-bit loads.
#pragma once

#include "math/wide.h"

// Lists `pattern` for the first lane of each quad.
#if RP_LANES == 4
#define RP_EACH_QUAD(pattern, ...) pattern(0, __VA_ARGS__)
#elif RP_LANES == 8
#define RP_EACH_QUAD(pattern, ...) pattern(0, __VA_ARGS__), pattern(4, __VA_ARGS__)
#else
#define RP_EACH_QUAD(pattern, ...)                                                                 \
    pattern(0, __VA_ARGS__), pattern(4, __VA_ARGS__), pattern(8, __VA_ARGS__),                     \
        pattern(12, __VA_ARGS__)
#endif

// Shuffles every quad alike. Lanes 0 to 3 are those of `a`, and 4 to 7 those of `b`.
#define RP_QUAD_SHUFFLE(a, b, ...)                                                                 \
    __builtin_shufflevector(a, b, RP_EACH_QUAD(RP_QUAD_LANES, __VA_ARGS__))
#define RP_QUAD_LANES(q, x, y, z, w)                                                               \
    RP_QUAD_LANE(q, x), RP_QUAD_LANE(q, y), RP_QUAD_LANE(q, z), RP_QUAD_LANE(q, w)
#define RP_QUAD_LANE(q, i) ((q) + (i) % 4 + (i) / 4 * RP_LANES)

// The same four values in every quad.
#define RP_QUAD_REPEAT(...) RP_EACH_QUAD(RP_QUAD_VALUES, __VA_ARGS__)
#define RP_QUAD_VALUES(q, ...) __VA_ARGS__

RP_WIDE_INLINE rp_wide rp_quad_load(const float *from) {
#if defined(RP_X86) && RP_LANES == 16
    return _mm512_broadcast_f32x4(_mm_loadu_ps(from));
#elif defined(RP_X86) && RP_LANES == 8
    return _mm256_broadcast_ps((const __m128 *)from);
#else
    float __attribute__((vector_size(16))) quad;
    memcpy(&quad, from, sizeof quad);
    return __builtin_shufflevector(quad, quad, RP_QUAD_REPEAT(0, 1, 2, 3));
#endif
}

// Swaps the rows and columns of each 4 x 4 block.
RP_WIDE_INLINE void rp_quad_transpose(rp_wide v[4]) {
    const rp_wide a = RP_QUAD_SHUFFLE(v[0], v[1], 0, 4, 1, 5);
    const rp_wide b = RP_QUAD_SHUFFLE(v[2], v[3], 0, 4, 1, 5);
    const rp_wide c = RP_QUAD_SHUFFLE(v[0], v[1], 2, 6, 3, 7);
    const rp_wide d = RP_QUAD_SHUFFLE(v[2], v[3], 2, 6, 3, 7);
    v[0] = RP_QUAD_SHUFFLE(a, b, 0, 1, 4, 5);
    v[1] = RP_QUAD_SHUFFLE(a, b, 2, 3, 6, 7);
    v[2] = RP_QUAD_SHUFFLE(c, d, 0, 1, 4, 5);
    v[3] = RP_QUAD_SHUFFLE(c, d, 2, 3, 6, 7);
}

RP_WIDE_INLINE rp_wide rp_wide_load_int16(const int16_t *from) {
#if defined(RP_X86) && RP_LANES == 16
    const rp_wide_int whole = (rp_wide_int)_mm512_cvtepi16_epi32(_mm256_loadu_si256((void *)from));
#elif defined(RP_X86) && RP_LANES == 8
    const rp_wide_int whole = (rp_wide_int)_mm256_cvtepi16_epi32(_mm_loadu_si128((void *)from));
#elif defined(RP_X86)
    const __m128i halves = _mm_loadl_epi64((const void *)from);
    const rp_wide_int whole = (rp_wide_int)_mm_unpacklo_epi16(halves, halves) >> 16;
#else
    int16_t __attribute__((vector_size(RP_LANES * 2))) halves;
    memcpy(&halves, from, sizeof halves);
    const rp_wide_int whole = __builtin_convertvector(halves, rp_wide_int);
#endif
    return __builtin_convertvector(whole, rp_wide);
}
