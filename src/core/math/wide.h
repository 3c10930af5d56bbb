// The one wide type that kernels are written against. A *_wide.c is compiled once for each
// RP_LANES. To keep their bits equal, use no estimate and no sum across lanes.
#pragma once

#include <riposte/math.h>

#include <string.h>
#if defined(__x86_64__)
#include <immintrin.h>
#endif

// Gives a name this compilation's lane count: RP_WIDE(rp_blend) is rp_blend_8.
#define RP_WIDE(name) RP_WIDE_EXPAND(name, RP_LANES)
#define RP_WIDE_EXPAND(name, lanes) RP_WIDE_PASTE(name, lanes)
#define RP_WIDE_PASTE(name, lanes) name##_##lanes

#define RP_WIDE_INLINE static inline __attribute__((always_inline))

typedef float rp_wide __attribute__((vector_size(RP_LANES * 4)));
// Also the result of a comparison: all ones in a lane where it holds.
typedef int32_t rp_wide_int __attribute__((vector_size(RP_LANES * 4)));

// Names the x86 instruction of this width, for what the vector extensions cannot say.
#if defined(__x86_64__) && RP_LANES == 16
#define RP_X86(operation) _mm512_##operation
#elif defined(__x86_64__) && RP_LANES == 8
#define RP_X86(operation) _mm256_##operation
#elif defined(__x86_64__)
#define RP_X86(operation) _mm_##operation
#endif

RP_WIDE_INLINE rp_wide rp_wide_load(const float *from) {
    rp_wide v;
    memcpy(&v, from, sizeof v);
    return v;
}

RP_WIDE_INLINE void rp_wide_store(float *to, rp_wide v) {
    memcpy(to, &v, sizeof v);
}

RP_WIDE_INLINE rp_wide rp_wide_splat(float x) {
    return x - (rp_wide){0};
}

RP_WIDE_INLINE rp_wide rp_wide_select(rp_wide_int holds, rp_wide yes, rp_wide no) {
    return (rp_wide)((holds & (rp_wide_int)yes) | (~holds & (rp_wide_int)no));
}

RP_WIDE_INLINE rp_wide rp_wide_abs(rp_wide v) {
    return (rp_wide)((rp_wide_int)v & INT32_MAX);
}

RP_WIDE_INLINE rp_wide rp_wide_min(rp_wide a, rp_wide b) {
#ifdef RP_X86
    return RP_X86(min_ps)(a, b);
#else
    return rp_wide_select(a < b, a, b);
#endif
}

RP_WIDE_INLINE rp_wide rp_wide_max(rp_wide a, rp_wide b) {
#ifdef RP_X86
    return RP_X86(max_ps)(a, b);
#else
    return rp_wide_select(a > b, a, b);
#endif
}

RP_WIDE_INLINE rp_wide rp_wide_sqrt(rp_wide v) {
#ifdef RP_X86
    return RP_X86(sqrt_ps)(v);
#else
    for (int i = 0; i < RP_LANES; i++) v[i] = rp_sqrt(v[i]);
    return v;
#endif
}

// Bit i is set where the comparison holds in lane i.
RP_WIDE_INLINE uint32_t rp_wide_bits(rp_wide_int holds) {
#if defined(RP_X86) && RP_LANES == 16
    return _mm512_movepi32_mask((__m512i)holds);
#elif defined(RP_X86)
    return (uint32_t)RP_X86(movemask_ps)((rp_wide)holds);
#else
    uint32_t bits = 0;
    for (int i = 0; i < RP_LANES; i++) bits |= (uint32_t)(holds[i] & 1) << i;
    return bits;
#endif
}

// Put before a short loop of fixed length, so that the arrays it indexes can live in registers.
#define RP_UNROLL _Pragma("GCC unroll 16")
