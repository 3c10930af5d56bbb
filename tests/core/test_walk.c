#include "level_fixture.h"

#include <math.h>

static const rp_vec3 still = {0, 0, 0};

// The most that the body strays from where it is, while it keeps pushing.
static float shiver(stroller *s, rp_vec3 velocity, int ticks) {
    const rp_vec3 start = s->walker.position;
    float most = 0;
    for (int tick = 0; tick < ticks; tick++) {
        stroll(s, velocity, 1);
        most = rp_max(most, rp_distance(s->walker.position, start));
    }
    return most;
}

// Rises along +Z from the line z = 0.
static void add_slope(yard *y, float degrees, int cells) {
    const rp_vec3 up = {0, 6 * sinf(degrees * RP_DEGREES), 6 * cosf(degrees * RP_DEGREES)};
    yard_sheet(y, rp_vec(-6, 0, 0), rp_vec(12, 0, 0), up, cells);
}

// Starts at rest against a step, hugging a side wall, and returns how far along the body gets.
static float charge_step(float height, float speed, rp_vec3 tilt) {
    yard *y = yard_begin();
    yard_place(y, still, tilt);
    yard_floor(y);
    yard_block(y, rp_vec(-5, -1, 0), rp_vec(5, height, 9));
    yard_place(y, still, still);
    yard_block(y, rp_vec(0.35f, -5, -9), rp_vec(1, 5, 9));
    stroller s = stroller_at(y, rp_vec(0, 0, -0.34f));
    stroll(&s, rp_vec(0.3f * speed, 0, speed), (int)(2 * RP_TICK_RATE / speed));
    RP_EXPECT_EQ(s.ticks_aloft, 0);
    return s.walker.position.z;
}

RP_TEST(a_low_step_is_always_climbed_and_a_high_one_never) {
    const rp_vec3 tilts[] = {{0, 0, 0}, {10, 0, 0}, {-10, 0, 0}, {0, 0, 10}, {0, 0, -10}};
    const float speeds[] = {0.5f, 6, 30};
    for (int i = 0; i < RP_COUNT(tilts); i++) {
        for (int j = 0; j < RP_COUNT(speeds); j++) {
            RP_EXPECT(charge_step(0.25f, speeds[j], tilts[i]) > 1.55f, "tilt %d, speed %d", i, j);
            RP_EXPECT(charge_step(0.45f, speeds[j], tilts[i]) < -0.2f, "tilt %d, speed %d", i, j);
        }
    }
    RP_EXPECT(charge_step(0.35f, 1, still) > 1.55f);
    RP_EXPECT(charge_step(0.36f, 1, still) < 0);
}

RP_TEST(stairs_are_walked_up_and_down_at_full_speed_without_leaving_the_ground) {
    const float rises[] = {0.15f, 0.2f, 0.3f}, speeds[] = {0.5f, 3, 12};
    for (int i = 0; i < 9; i++) {
        const float rise = rises[i / 3], speed = speeds[i % 3];
        yard *y = yard_begin();
        yard_floor(y);
        for (int step = 0; step < 10; step++)
            yard_block(y, rp_vec(-2, 0, 0.28f * (float)step),
                       rp_vec(2, rise * (float)(step + 1), 9));
        stroller s = stroller_at(y, rp_vec(0, 0, -1));
        const int ticks = (int)(5 * RP_TICK_RATE / speed);
        stroll(&s, rp_vec(0, 0, speed), ticks);
        RP_EXPECT_CLOSE(s.walker.position, rp_vec(0, 10 * rise, 4), 0.01);
        stroll(&s, rp_vec(0, 0, -speed), ticks);
        RP_EXPECT_CLOSE(s.walker.position, rp_vec(0, 0, -1), 0.01);
        RP_EXPECT_EQ(s.ticks_aloft, 0);
    }
}

RP_TEST(thin_squat_and_huge_bodies_take_the_same_stairs) {
    yard *y = yard_begin();
    yard_floor(y);
    for (int step = 0; step < 10; step++)
        yard_block(y, rp_vec(-2, 0, 0.3f * (float)step), rp_vec(2, 0.2f * (float)(step + 1), 9));
    const rp_vec3 sizes[] = {{0.1f, 1, 0}, {0.42f, 0.85f, 0}, {0.6f, 2.5f, 0}, {1.5f, 6, 0}};
    for (int i = 0; i < RP_COUNT(sizes); i++) {
        stroller s = stroller_at(y, rp_vec(0, 0, -2));
        s.capsule.radius = sizes[i].x;
        s.capsule.height = sizes[i].y;
        stroll(&s, rp_vec(0, 0, 3), 120);
        RP_EXPECT_CLOSE(s.walker.position, rp_vec(0, 2, 4), 0.01);
        stroll(&s, rp_vec(0, 0, -3), 120);
        RP_EXPECT_CLOSE(s.walker.position, rp_vec(0, 0, -2), 0.01);
        RP_EXPECT_EQ(s.ticks_aloft, 0);
    }
}

RP_TEST(a_step_with_a_steep_bevel_is_climbed_even_at_a_crawl) {
    yard *y = yard_begin();
    yard_floor(y);
    yard_sheet(y, rp_vec(-2, 0, 0), rp_vec(4, 0, 0), rp_vec(0, 0.3f, 0.15f), 2);
    yard_block(y, rp_vec(-2, 0, 0.15f), rp_vec(2, 0.3f, 5));
    stroller s = stroller_at(y, rp_vec(0, 0, -0.5f));
    stroll(&s, rp_vec(0, 0, 0.2f), 300);
    RP_EXPECT_CLOSE(s.walker.position, rp_vec(0, 0.3f, 0.5f), 0.01);
    RP_EXPECT_EQ(s.ticks_aloft, 0);
}

RP_TEST(a_body_stands_still_on_a_gentle_slope_and_follows_it_both_ways) {
    for (int degrees = 30; degrees <= 45; degrees += 15) {
        yard *y = yard_begin();
        yard_floor(y);
        add_slope(y, (float)degrees, 8);
        stroller s = stroller_at(y, rp_vec(0, 0, -1));
        s.capsule.step = degrees == 45 ? 0 : s.capsule.step; // slopes need no help from steps
        stroll(&s, rp_vec(0, 0, 8), 30);
        RP_EXPECT_NEAR(s.walker.position.z, 3, 0.001);
        RP_EXPECT_EQ(shiver(&s, still, 600), 0);
        stroll(&s, rp_vec(0, 0, -8), 30);
        RP_EXPECT_CLOSE(s.walker.position, rp_vec(0, 0, -1), 0.002);
        RP_EXPECT_EQ(s.ticks_aloft, 0);
    }
}

RP_TEST(pushing_into_a_narrow_wedge_settles) {
    for (int i = 0; i < 12; i++) {
        yard *y = yard_begin();
        yard_floor(y);
        for (int side = -1; side <= 1; side += 2) {
            yard_place(y, still, rp_vec(0, 10 * (float)side, 0));
            yard_sheet(y, still, rp_vec(0, 0, -9), rp_vec(0, 3, 0), i % 2 ? 12 : 1);
        }
        const rp_vec3 push = rp_yaw_rotate(0.2f * (float)(i % 3), rp_vec(0, 0, i < 6 ? 1 : 9));
        stroller s = stroller_at(y, rp_vec(0, 0, -3));
        stroll(&s, push, 120);
        RP_EXPECT_NEAR(s.walker.position.z, -0.35 / sinf(10 * RP_DEGREES), 0.01);
        RP_EXPECT(shiver(&s, push, 600) < 0.001f && s.walker.blocked);
        RP_EXPECT_EQ(s.ticks_aloft, 0);
    }
}

RP_TEST(a_steep_slope_is_a_wall_however_finely_it_is_cut) {
    const int cuts[] = {1, 17, 50};
    for (int i = 0; i < 12; i++) {
        yard *y = yard_begin();
        yard_floor(y);
        add_slope(y, i < 6 ? 60 : 50, cuts[i % 3]);
        const float speed = i % 2 ? 0.5f : 6;
        stroller s = stroller_at(y, rp_vec(-3, 0, -0.5f));
        stroll(&s, rp_vec(0, 0, speed), 120);
        const float moved = shiver(&s, rp_vec(0, 0, speed), 600);
        RP_EXPECT(moved < 0.001f, "case %d moves %g m", i, moved);
        const float from = s.walker.position.x;
        stroll(&s, rp_vec(speed, 0, speed), 60);
        RP_EXPECT_NEAR(s.walker.position.x - from, speed, 0.05 * speed);
        RP_EXPECT(s.walker.position.y < 0.35f && s.ticks_aloft == 0, "case %d", i);
    }
}

RP_TEST(seams_in_walls_and_floors_take_no_speed_even_far_from_the_origin) {
    for (int i = 0; i < 3; i++) {
        yard *y = yard_begin();
        yard_place(y, rp_scale(rp_vec(400, 30, -300), (float)(i * i)), rp_vec(0, 25, 0));
        for (int tile = 0; tile < 20; tile++) {
            const float z = (float)tile;
            yard_block(y, rp_vec(-3, -1, z), rp_vec(3, 0, z + 1));
            yard_block(y, rp_vec(1, 0, z), rp_vec(2, 0.3f, z + 1));
            yard_block(y, rp_vec(1, 0.3f, z), rp_vec(2, 3, z + 1));
        }
        stroller s = stroller_at(y, rp_matrix_point(&y->placing, rp_vec(0.65f, 0, 1)));
        const rp_vec3 ahead = rp_matrix_column(&y->placing, 2);
        for (int tick = 0; tick < 300; tick++) {
            const rp_vec3 before = s.walker.position;
            stroll(&s, rp_matrix_vector(&y->placing, rp_vec(3, 0, 3)), 1);
            RP_EXPECT_CLOSE(s.walker.position, rp_add_scaled(before, ahead, 0.05f), 0.005);
        }
    }
}

RP_TEST(no_speed_carries_a_body_through_a_thin_wall_or_floor) {
    yard *y = yard_begin();
    yard_floor(y);
    yard_sheet(y, rp_vec(-50, 0, 5), rp_vec(100, 0, 0), rp_vec(0, 50, 0), 1);
    for (int power = 1; power < 38; power += 3) {
        const float far = powf(10, (float)power);
        rp_walker w = {.position = {0, 8, 0}};
        rp_level_walk(rp_kernels_select(0), yard_level(y), &usual_capsule, &w,
                      rp_vec(0, -far, far));
        RP_EXPECT_CLOSE(w.position, rp_vec(0, 0, 4.65f), 0.002);
        RP_EXPECT(w.grounded && w.blocked);
    }
}

RP_TEST(at_an_edge_a_body_stands_firm_or_falls_cleanly) {
    yard *y = yard_begin();
    yard_floor(y);
    yard_block(y, rp_vec(-5, 0, -5), rp_vec(5, 2, 0));
    int fell = 0;
    for (int ticks = 1; ticks < 40; ticks++) {
        stroller s = stroller_at(y, rp_vec(0, 2, 0));
        stroll(&s, rp_vec(0, 0, 0.6f), ticks);
        if (s.walker.grounded) {
            RP_EXPECT(shiver(&s, still, 60) == 0 && s.walker.position.y > 1.89f);
            stroll(&s, rp_vec(0, 0, -0.6f), ticks + 1);
            RP_EXPECT_NEAR(s.walker.position.y, 2, 0.001);
            continue;
        }
        fell++;
        for (int tick = 0; tick < 30 && !s.walker.grounded; tick++) stroll(&s, still, 1);
        RP_EXPECT_NEAR(s.walker.position.y, 0, 0.001);
    }
    RP_EXPECT(fell > 5 && fell < 20);
}

RP_TEST(a_body_wedged_in_a_gap_stands_and_can_walk_out) {
    yard *y = yard_begin();
    yard_block(y, rp_vec(-9, -5, -5), rp_vec(9, 0, -0.3f));
    yard_block(y, rp_vec(-9, -5, 0.3f), rp_vec(9, 0, 5));
    stroller s = stroller_at(y, rp_vec(0, 1, 0.02f));
    stroll(&s, still, 40);
    RP_EXPECT(s.walker.grounded && s.walker.position.y < -0.1f);
    s.ticks_aloft = 0;
    stroll(&s, rp_vec(2, 0, 0), 60);
    stroll(&s, rp_vec(0, 0, 0.5f), 120);
    RP_EXPECT_CLOSE(s.walker.position, rp_vec(2, 0, 1), 0.02);
    RP_EXPECT_EQ(s.ticks_aloft, 0);
}

RP_TEST(a_steep_slope_sheds_a_body_that_lands_on_it) {
    yard *y = yard_begin();
    yard_floor(y);
    add_slope(y, 55, 1);
    stroller s = stroller_at(y, rp_vec(0, 5, 2.5f));
    for (int tick = 0; tick < 60 && !s.walker.grounded; tick++) stroll(&s, rp_vec(0, 0, 3), 1);
    RP_EXPECT_NEAR(s.walker.position.y, 0, 0.001);
}

RP_TEST(a_ceiling_ends_a_jump_and_a_low_lintel_bars_the_way) {
    yard *y = yard_begin();
    yard_floor(y);
    yard_block(y, rp_vec(-5, 2.2f, -5), rp_vec(5, 3, 5));
    yard_block(y, rp_vec(-5, 1.7f, 2), rp_vec(5, 3, 3));
    stroller s = stroller_at(y, still);
    s.rise = 8;
    for (int tick = 0; tick < 9 && !s.walker.bumped; tick++) stroll(&s, still, 1);
    RP_EXPECT_NEAR(s.walker.position.y, 0.4, 0.002);
    stroll(&s, rp_vec(0, 0, 4), 60);
    RP_EXPECT(s.walker.grounded && s.walker.blocked);
    RP_EXPECT_NEAR(s.walker.position.z, 2 - sqrt(0.35 * 0.35 - 0.25 * 0.25), 0.01);
}

RP_TEST(a_body_placed_badly_is_freed_on_the_side_that_its_middle_is_on) {
    yard *y = yard_begin();
    yard_floor(y);
    yard_block(y, rp_vec(-9, 0, 3), rp_vec(9, 4, 3.4f));
    const float heights[] = {-0.6f, -0.3f, -0.01f, 0.01f, 0.3f};
    for (int i = 0; i < RP_COUNT(heights); i++) {
        stroller s = stroller_at(y, rp_vec(0, heights[i], 0));
        stroll(&s, still, i == 0 ? 20 : 0);
        RP_EXPECT_CLOSE(s.walker.position, still, 0.001);
        RP_EXPECT(s.walker.grounded);
    }
    RP_EXPECT_NEAR(stroller_at(y, rp_vec(0, 0, 2.99f)).walker.position.z, 2.65, 0.002);
    RP_EXPECT(stroller_at(y, rp_vec(0, 0, 3.1f)).walker.position.z < 2.66f);
    RP_EXPECT(stroller_at(y, rp_vec(0, 0, 3.3f)).walker.position.z > 3.74f);
}

RP_TEST(nan_in_the_motion_or_the_capsule_does_no_harm) {
    yard *y = yard_begin();
    yard_floor(y);
    rp_walker w = stroller_at(y, still).walker;
    const rp_kernels *kernels = rp_kernels_select(0);
    rp_level_walk(kernels, y->level, &usual_capsule, &w, rp_vec(NAN, 0, 1));
    rp_level_walk(kernels, y->level, &usual_capsule, &w, rp_vec(0, INFINITY, 0));
    rp_level_walk(kernels, y->level, &(rp_capsule){NAN, NAN, NAN, NAN}, &w, rp_vec(1, 0, 0));
    RP_EXPECT_CLOSE(w.position, rp_vec(1, 0, 0), 0.001);
    RP_EXPECT(w.grounded);
}

RP_TEST(random_input_among_tumbled_blocks_never_leaves_the_room_or_sticks) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        uint64_t stream = seed;
        yard *y = yard_begin();
        yard_block(y, rp_vec(-6, 0, -6), rp_vec(6, 6, 6));
        for (int i = 0; i < 25; i++) {
            const rp_vec3 half = rp_add(random_point(&stream, 0.45f), rp_vec(0.5f, 0.5f, 0.5f));
            const rp_vec3 at = rp_mul(random_point(&stream, 6), rp_vec(1, 0.1f, 1));
            yard_place(y, at, random_point(&stream, i % 2 ? 180 : 10));
            yard_block(y, rp_scale(half, -1), half);
        }
        stroller s = stroller_at(y, rp_vec(0, 3, 0));
        for (int bout = 0; bout < 10; bout++) {
            wander(&s, &stream, 500);
            const rp_vec3 at = s.walker.position;
            RP_EXPECT(rp_abs(at.x) < 6 && rp_abs(at.z) < 6 && at.y > -0.001f && at.y < 4.3f);
            stroll(&s, still, 90);
            RP_EXPECT(s.walker.grounded);
            float farthest = 0;
            for (int way = 0; way < 16; way++) {
                stroller tried = s;
                const rp_vec3 push = rp_yaw_rotate((float)way * RP_PI / 8, rp_vec(0, 0, 3));
                farthest = rp_max(farthest, shiver(&tried, push, 5));
            }
            RP_EXPECT(farthest > 0.05f, "seed %d, bout %d", (int)seed, bout);
        }
    }
}
