// Makes this file hold the exported copy of each inline function.
#define RP_INLINE RP_API extern inline
#include <riposte/core.h>

// Takes whole quarter turns off an angle. Pi/2 is split in three so that the products are exact.
static float reduce(float radians, int32_t *quarters) {
    *quarters = rp_floor(radians * (2 / RP_PI) + 0.5f);
    const float q = (float)*quarters;
    return radians - q * 1.5703125f - q * 4.8375129699707031e-4f - q * 7.5497899548918822e-8f;
}

// The sine of x plus some quarter turns, by Taylor series, for x within an eighth of a turn.
static float sine_in_quarter(float x, int32_t quarters) {
    const float s = x * x;
    const float value =
        quarters & 1
            ? 1 + s * (-1.0f / 2 + s * (1.0f / 24 + s * (-1.0f / 720 + s * (1.0f / 40320))))
            : x + x * s * (-1.0f / 6 + s * (1.0f / 120 + s * (-1.0f / 5040 + s * (1.0f / 362880))));
    return quarters & 2 ? -value : value;
}

float rp_sin(float radians) {
    int32_t quarters;
    const float x = reduce(radians, &quarters);
    return sine_in_quarter(x, quarters);
}

float rp_cos(float radians) {
    int32_t quarters;
    const float x = reduce(radians, &quarters);
    return sine_in_quarter(x, quarters + 1);
}

// For |x| up to tan(pi/8), where seven terms of the series suffice.
static float small_atan(float x) {
    const float s = x * x;
    const float tail = -1.0f / 7 + s * (1.0f / 9 + s * (-1.0f / 11 + s * (1.0f / 15)));
    return x + x * s * (-1.0f / 3 + s * (1.0f / 5 + s * tail));
}

float rp_atan2(float y, float x) {
    const float low = rp_min(rp_abs(x), rp_abs(y)), high = rp_max(rp_abs(x), rp_abs(y));
    if (!(high > 0)) return 0;
    float angle = low > 0.41421356f * high ? RP_PI / 4 + small_atan((low - high) / (low + high))
                                           : small_atan(low / high);
    if (rp_abs(y) > rp_abs(x)) angle = RP_PI / 2 - angle;
    if (x < 0) angle = RP_PI - angle;
    return y < 0 ? -angle : angle;
}

float rp_acos(float cosine) {
    const float c = rp_clamp(cosine, -1, 1);
    return rp_atan2(rp_sqrt((1 - c) * (1 + c)), c);
}

float rp_wrap_angle(float radians) {
    if (rp_abs(radians) <= RP_PI) return radians;
    const float turns = (float)rp_floor(radians / (2 * RP_PI) + 0.5f);
    return rp_clamp(radians - turns * (2 * RP_PI), -RP_PI, RP_PI);
}

// The SplitMix64 generator.
float rp_random(uint64_t *stream) {
    uint64_t bits = *stream += 0x9E3779B97F4A7C15u;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return (float)(int32_t)(bits >> 40) / (float)(1 << 24);
}
