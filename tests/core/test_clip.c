#include "anim_fixture.h"
#include "test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static uint32_t size_of(const rp_clip *clip) {
    return ((const rp_block *)clip)->size;
}

// Bakes the motion, expects it within `metres` at every tick, frees the rig and gives the bytes.
static uint32_t expect_faithful(rp_rig *rig, motion_fn *motion, float ticks, float metres) {
    rp_clip *clip = bake_motion(rig, motion, ticks);
    RP_EXPECT_EQ(rp_clip_ticks(clip), ticks);
    RP_EXPECT_NEAR(worst_miss(rig, clip, motion), 0, metres);
    const uint32_t size = size_of(clip);
    rp_free(clip);
    rp_free(rig);
    return size;
}

RP_TEST(every_tick_is_faithful_at_any_length_and_joint_count) {
    const float lengths[] = {0, 0.25f, 1, 29.99f, 30, 61.5f};
    const int counts[] = {1, 5, 16, 17, 70};
    for (int i = 0; i < RP_COUNT(lengths); i++)
        for (int j = 0; j < RP_COUNT(counts); j++)
            expect_faithful(tree_rig(counts[j]), flail, lengths[i], 1e-3f);
}
