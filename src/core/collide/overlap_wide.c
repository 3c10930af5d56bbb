// The separating-axis test, for a pair of boxes in each lane.
#include "collide/collide_kernels.h"

// Added to each cosine, so that the cross product of parallel edges, which is all rounding error,
// never separates two boxes.
static const float parallel_slack = 1e-6f;

RP_WIDE_INLINE rp_wide dot(const rp_wide a[3], const rp_wide b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

RP_WIDE_INLINE void load(rp_wide to[3], const float from[3][RP_MAX_LANES], int lane) {
    RP_UNROLL for (int i = 0; i < 3; i++) to[i] = rp_wide_load(from[i] + lane);
}

// The widest gap along any of the fifteen axes, measured in a's space; negative if there is none.
RP_WIDE_INLINE rp_wide widest_gap(const rp_box_pack *a, const rp_box_pack *b, int lane) {
    rp_wide between[3], half_a[3], half_b[3], offset[3], cosine[3][3], size[3][3];
    RP_UNROLL for (int i = 0; i < 3; i++) {
        between[i] = rp_wide_load(b->center[i] + lane) - rp_wide_load(a->center[i] + lane);
    }
    load(half_a, a->half, lane);
    load(half_b, b->half, lane);

    rp_wide gap = rp_wide_splat(-1);
    RP_UNROLL for (int i = 0; i < 3; i++) {
        rp_wide axis[3], other[3];
        load(axis, a->axes[i], lane);
        offset[i] = dot(axis, between);
        RP_UNROLL for (int j = 0; j < 3; j++) {
            load(other, b->axes[j], lane);
            cosine[i][j] = dot(axis, other);
            size[i][j] = rp_wide_abs(cosine[i][j]) + parallel_slack;
        }
        gap = rp_wide_max(gap, rp_wide_abs(offset[i]) - (half_a[i] + dot(half_b, size[i])));
    }
    RP_UNROLL for (int j = 0; j < 3; j++) {
        const rp_wide axis[3] = {cosine[0][j], cosine[1][j], cosine[2][j]};
        const rp_wide sizes[3] = {size[0][j], size[1][j], size[2][j]};
        gap = rp_wide_max(gap, rp_wide_abs(dot(offset, axis)) - (half_b[j] + dot(half_a, sizes)));
        RP_UNROLL for (int i = 0; i < 3; i++) {
            const int i1 = (i + 1) % 3, i2 = (i + 2) % 3, j1 = (j + 1) % 3, j2 = (j + 2) % 3;
            const rp_wide reach = (half_a[i1] * sizes[i2] + half_a[i2] * sizes[i1]) +
                                  (half_b[j1] * size[i][j2] + half_b[j2] * size[i][j1]);
            const rp_wide apart = rp_wide_abs(offset[i2] * axis[i1] - offset[i1] * axis[i2]);
            gap = rp_wide_max(gap, apart - reach);
        }
    }
    return gap;
}

void RP_WIDE(rp_overlap)(const rp_box_pack *a, const rp_box_pack *b, int pack_count,
                         uint16_t *overlaps) {
    for (int pack = 0; pack < pack_count; pack++) {
        uint32_t bits = 0;
        for (int lane = 0; lane < RP_MAX_LANES; lane += RP_LANES)
            bits |= rp_wide_bits(widest_gap(a + pack, b + pack, lane) <= 0) << lane;
        overlaps[pack] = (uint16_t)bits;
    }
}
