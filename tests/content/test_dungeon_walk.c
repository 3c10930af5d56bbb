// The controller among real modular pieces, with their bevels, cracks and overlaps.
#include "kit_room.h"

RP_TEST(tiled_floors_take_no_speed) {
    yard *y = kit_room();
    for (int i = 0; i < 16; i++) {
        const rp_vec3 way = rp_yaw_rotate((float)i * RP_PI / 8, rp_vec(0, 0, 1));
        stroller s = stroller_at(y, rp_scale(way, -4.5f));
        stroll(&s, rp_scale(way, i % 2 ? 6 : 2), i % 2 ? 90 : 270);
        RP_EXPECT_CLOSE(rp_flatten(s.walker.position), rp_scale(way, 4.5f), 0.01);
        RP_EXPECT_EQ(s.ticks_aloft, 0);
    }
}

RP_TEST(a_body_that_leans_on_a_brick_wall_slides_along_it) {
    stroller s = stroller_at(kit_room(), rp_vec(-4.5f, 0, 5));
    stroll(&s, rp_vec(3, 0, 1.5f), 180);
    RP_EXPECT(s.walker.position.x > 3.5f, "it got to %g", s.walker.position.x);
    RP_EXPECT_EQ(s.ticks_aloft, 0);
}

RP_TEST(half_metre_stairs_need_a_half_metre_step) {
    yard *y = yard_begin();
    yard_floor(y);
    kit_piece(y, "stairs.gltf.glb", 0, 0, 0);
    stroller s = stroller_at(y, rp_vec(0, 0, 5));
    stroll(&s, rp_vec(0, 0, -2), 60);
    RP_EXPECT(s.walker.blocked && s.walker.position.y < 0.01f);
    s.capsule.step = 0.55f;
    stroll(&s, rp_vec(0, 0, -2), 120);
    RP_EXPECT(s.walker.position.y > 3.9f && s.ticks_aloft == 0);
}

RP_TEST(random_input_never_leaves_a_body_inside_or_beyond_a_wall) {
    yard *y = kit_furnished_room();
    stroller s = stroller_at(y, rp_vec(0, 0, 1));
    uint64_t stream = 1;
    for (int bout = 0; bout < 100; bout++) {
        wander(&s, &stream, 200);
        const rp_vec3 at = s.walker.position;
        RP_EXPECT(rp_abs(at.x) < 5.8f && rp_abs(at.z) < 5.8f && at.y > -0.2f && at.y < 2.21f,
                  "at %g, %g, %g", at.x, at.y, at.z);
    }
}
