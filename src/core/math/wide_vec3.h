// A vector in each lane.
#pragma once

#include "base/bits.h"
#include "math/wide.h"

typedef struct rp_wide3 {
    rp_wide x, y, z;
} rp_wide3;

RP_WIDE_INLINE rp_wide3 rp_wide3_splat(rp_vec3 v) {
    return (rp_wide3){rp_wide_splat(v.x), rp_wide_splat(v.y), rp_wide_splat(v.z)};
}

RP_WIDE_INLINE rp_wide3 rp_wide3_load(const float from[3][RP_MAX_LANES], int lane) {
    return (rp_wide3){rp_wide_load(from[0] + lane), rp_wide_load(from[1] + lane),
                      rp_wide_load(from[2] + lane)};
}

RP_WIDE_INLINE rp_vec3 rp_wide3_lane(const rp_wide3 *v, int lane) {
    return rp_vec(v->x[lane], v->y[lane], v->z[lane]);
}

RP_WIDE_INLINE rp_wide3 rp_wide3_add(rp_wide3 a, rp_wide3 b) {
    return (rp_wide3){a.x + b.x, a.y + b.y, a.z + b.z};
}

RP_WIDE_INLINE rp_wide3 rp_wide3_sub(rp_wide3 a, rp_wide3 b) {
    return (rp_wide3){a.x - b.x, a.y - b.y, a.z - b.z};
}

RP_WIDE_INLINE rp_wide3 rp_wide3_scale(rp_wide3 v, rp_wide s) {
    return (rp_wide3){v.x * s, v.y * s, v.z * s};
}

// a + b * s
RP_WIDE_INLINE rp_wide3 rp_wide3_add_scaled(rp_wide3 a, rp_wide3 b, rp_wide s) {
    return rp_wide3_add(a, rp_wide3_scale(b, s));
}

RP_WIDE_INLINE rp_wide rp_wide3_dot(rp_wide3 a, rp_wide3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

RP_WIDE_INLINE rp_wide3 rp_wide3_cross(rp_wide3 a, rp_wide3 b) {
    return (rp_wide3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

RP_WIDE_INLINE rp_wide3 rp_wide3_select(rp_wide_int holds, rp_wide3 yes, rp_wide3 no) {
    return (rp_wide3){rp_wide_select(holds, yes.x, no.x), rp_wide_select(holds, yes.y, no.y),
                      rp_wide_select(holds, yes.z, no.z)};
}

RP_WIDE_INLINE rp_wide rp_wide_min3(rp_wide a, rp_wide b, rp_wide c) {
    return rp_wide_min(rp_wide_min(a, b), c);
}

RP_WIDE_INLINE rp_wide rp_wide_max3(rp_wide a, rp_wide b, rp_wide c) {
    return rp_wide_max(rp_wide_max(a, b), c);
}

// NaN gives `low`.
RP_WIDE_INLINE rp_wide rp_wide_clamp(rp_wide v, float low, float high) {
    return rp_wide_min(rp_wide_max(v, rp_wide_splat(low)), rp_wide_splat(high));
}
