// How far apart two boxes, or a segment and a box, are in each lane.
#pragma once

#include "math/wide_vec3.h"

// Box b as box a sees it.
typedef struct rp_box_pair {
    rp_wide offset[3];    // of b's centre, along a's axes
    rp_wide cosine[3][3]; // between a's axis i and b's axis j
    rp_wide half_a[3], half_b[3];
} rp_box_pair;

RP_WIDE_INLINE rp_wide rp_sum_of_products(const rp_wide a[3], const rp_wide b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

// The separating-axis test: the widest gap along any of fifteen axes, positive if the boxes are
// apart. If `in_metres`, their distance lies between that gap and sqrt(3) times it; otherwise only
// its sign counts.
RP_WIDE_INLINE rp_wide rp_widest_gap(const rp_box_pair *pair, bool in_metres) {
    // Added to each cosine, so that the cross product of parallel edges, which is all rounding
    // error, never separates two boxes.
    const float slack = 1e-6f;
    const rp_wide *offset = pair->offset, *half_a = pair->half_a, *half_b = pair->half_b;
    rp_wide size[3][3], gap = rp_wide_splat(-1);
    RP_UNROLL for (int i = 0; i < 3; i++) {
        RP_UNROLL for (int j = 0; j < 3; j++) size[i][j] = rp_wide_abs(pair->cosine[i][j]) + slack;
        const rp_wide reach = half_a[i] + rp_sum_of_products(half_b, size[i]);
        gap = rp_wide_max(gap, rp_wide_abs(offset[i]) - reach);
    }
    RP_UNROLL for (int j = 0; j < 3; j++) {
        const rp_wide axis[3] = {pair->cosine[0][j], pair->cosine[1][j], pair->cosine[2][j]};
        const rp_wide sizes[3] = {size[0][j], size[1][j], size[2][j]};
        rp_wide widest = rp_wide_abs(rp_sum_of_products(offset, axis)) -
                         (half_b[j] + rp_sum_of_products(half_a, sizes));
        RP_UNROLL for (int i = 0; i < 3; i++) {
            const int i1 = (i + 1) % 3, i2 = (i + 2) % 3, j1 = (j + 1) % 3, j2 = (j + 2) % 3;
            const rp_wide reach = (half_a[i1] * sizes[i2] + half_a[i2] * sizes[i1]) +
                                  (half_b[j1] * size[i][j2] + half_b[j2] * size[i][j1]);
            rp_wide apart = rp_wide_abs(offset[i2] * axis[i1] - offset[i1] * axis[i2]) - reach;
            if (in_metres) apart /= rp_wide_sqrt(sizes[i1] * sizes[i1] + sizes[i2] * sizes[i2]);
            widest = rp_wide_max(widest, apart);
        }
        gap = rp_wide_max(gap, widest);
    }
    return gap;
}

// From the nearest point of a box at the origin to `point`.
RP_WIDE_INLINE rp_wide3 rp_outside_box(rp_wide3 point, rp_vec3 half) {
    return (rp_wide3){point.x - rp_wide_clamp(point.x, -half.x, half.x),
                      point.y - rp_wide_clamp(point.y, -half.y, half.y),
                      point.z - rp_wide_clamp(point.z, -half.z, half.z)};
}

// The point from middle - arm to middle + arm that is nearest to a box at the origin. The slope of
// the squared distance rises, and bends only where the segment crosses the plane of a face. So its
// zero lies on the line between the last such place where it is negative and the next.
RP_WIDE_INLINE rp_wide3 rp_segment_nearest_box(rp_wide3 middle, rp_wide3 arm, rp_vec3 half) {
    const rp_wide3 per = {1 / arm.x, 1 / arm.y, 1 / arm.z};
    const rp_wide bends[8] = {rp_wide_splat(-1),           rp_wide_splat(1),
                              (half.x - middle.x) * per.x, (-half.x - middle.x) * per.x,
                              (half.y - middle.y) * per.y, (-half.y - middle.y) * per.y,
                              (half.z - middle.z) * per.z, (-half.z - middle.z) * per.z};
    rp_wide low = bends[0], high = bends[1];
    RP_UNROLL for (int i = 0; i < 8; i++) {
        const rp_wide at = rp_wide_clamp(bends[i], -1, 1);
        const rp_wide_int falling =
            rp_wide3_dot(rp_outside_box(rp_wide3_add_scaled(middle, arm, at), half), arm) < 0;
        low = rp_wide_max(low, rp_wide_select(falling, at, bends[0]));
        high = rp_wide_min(high, rp_wide_select(falling, bends[1], at));
    }
    const rp_wide3 first = rp_wide3_add_scaled(middle, arm, low);
    const rp_wide3 last = rp_wide3_add_scaled(middle, arm, high);
    const rp_wide fall = rp_wide3_dot(rp_outside_box(first, half), arm);
    const rp_wide rise = rp_wide3_dot(rp_outside_box(last, half), arm);
    return rp_wide3_add_scaled(first, rp_wide3_sub(last, first),
                               rp_wide_clamp(fall / (fall - rise), 0, 1));
}
