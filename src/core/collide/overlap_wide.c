// Tests two boxes against one another in each lane.
#include "collide/box_gap.h"
#include "collide/collide_kernels.h"

RP_WIDE_INLINE uint32_t overlapping(const rp_box_pack *a, const rp_box_pack *b, int lane) {
    const rp_wide3 between =
        rp_wide3_sub(rp_wide3_load(b->center, lane), rp_wide3_load(a->center, lane));
    rp_box_pair pair;
    RP_UNROLL for (int i = 0; i < 3; i++) {
        const rp_wide3 axis = rp_wide3_load(a->axes[i], lane);
        pair.offset[i] = rp_wide3_dot(axis, between);
        RP_UNROLL for (int j = 0; j < 3; j++) {
            pair.cosine[i][j] = rp_wide3_dot(axis, rp_wide3_load(b->axes[j], lane));
        }
        pair.half_a[i] = rp_wide_load(a->half[i] + lane);
        pair.half_b[i] = rp_wide_load(b->half[i] + lane);
    }
    return rp_wide_bits(rp_widest_gap(&pair, false) <= 0);
}

void RP_WIDE(rp_overlap)(const rp_box_pack *a, const rp_box_pack *b, int pack_count,
                         uint16_t *overlaps) {
    for (int pack = 0; pack < pack_count; pack++) {
        uint32_t bits = 0;
        for (int lane = 0; lane < RP_MAX_LANES; lane += RP_LANES)
            bits |= overlapping(a + pack, b + pack, lane) << lane;
        overlaps[pack] = (uint16_t)bits;
    }
}
