#include "input/pacer.h"
#include "show/show.h"
#include "sparring.h"

static const rp_rect screen = {0, 0, 1920, 1080};

static rp_vec3 pixel_of(const rp_camera *camera, rp_vec3 point) {
    const rp_lens lens = rp_camera_lens(camera);
    rp_vec3 pixel = {0};
    RP_EXPECT(rp_lens_project(&lens, screen, point, &pixel.x, &pixel.y));
    return pixel;
}

static void follow_for(rp_camera *camera, const rp_subject *subject, const rp_level *level,
                       int frames) {
    for (int i = 0; i < frames; i++) rp_camera_follow(camera, subject, level, 1.0f / 60);
}

// Returns the world's hash after four seconds. `jitter` is the share by which frames vary.
static uint64_t run_straight(double rate, double jitter) {
    rp_run *run = sparring_begin(NULL, -9);
    const rp_command command = rp_command_steer(rp_vec(0.6f, 0, 0.8f), 0);
    rp_camera camera = {0};
    rp_pacer pacer = {0};
    rp_vec3 before = {0};
    uint64_t luck = 1, hash = 0;
    for (int ticks = 0; !hash;) {
        const double seconds = (1 + jitter * (2 * rp_random(&luck) - 1)) / rate;
        for (int due = rp_pacer_advance(&pacer, seconds); due > 0; due--) {
            rp_run_tick(run, &command, (rp_orders){0});
            if (++ticks == 240) hash = rp_world_hash(rp_run_world(run));
        }
        const rp_matrix drawn = rp_view_matrix(rp_run_views(run).items, rp_pacer_fraction(&pacer));
        const rp_vec3 feet = rp_view_feet(rp_run_views(run).items, rp_pacer_fraction(&pacer));
        rp_camera_follow(&camera, &(rp_subject){feet, .height = 1.8f}, NULL, (float)seconds);
        const rp_vec3 pixel = pixel_of(&camera, rp_matrix_column(&drawn, 3));
        if (ticks > 90) RP_EXPECT_CLOSE(pixel, before, 0.5);
        before = pixel;
    }
    RP_EXPECT(rp_length(camera.anchor) > 10 && rp_length(camera.lag) > 0.2f);
    rp_run_close(run, NULL);
    return hash;
}

RP_TEST(a_straight_run_is_steady_on_screen_and_the_same_fight_at_any_frame_rate) {
    const uint64_t hash = run_straight(60, 0);
    const double rates[] = {45, 144, 240};
    for (int i = 0; i < RP_COUNT(rates); i++) RP_EXPECT(run_straight(rates[i], 0) == hash);
    RP_EXPECT(run_straight(50, 0.6) == hash);
}

// A floor, and a wall that a body at the origin touches on its +X side.
static rp_level *wall_and_floor(void) {
    const rp_vec3 corners[] = {{0.35f, -1, -40}, {0.35f, -1, 40}, {0.35f, 40, 0},
                               {-40, 0, -40},    {-40, 0, 40},    {40, 0, 0}};
    const rp_mesh_def mesh = {corners, 6, (const uint32_t[]){0, 1, 2, 3, 4, 5}, 2};
    return rp_level_create(&(rp_level_def){&mesh, 1, &(rp_instance_def){0}, 1}, NULL, NULL);
}

RP_TEST(no_orbit_takes_the_near_plane_through_a_wall_or_the_floor) {
    rp_level *level = wall_and_floor();
    const rp_subject subject = {.height = 1.8f};
    float shortest = 100;
    for (int pitch = -60; pitch <= 60; pitch += 15) {
        rp_camera camera = {0};
        follow_for(&camera, &subject, level, 1);
        rp_camera_turn(&camera, 0, (float)pitch * RP_DEGREES - camera.pitch);
        for (int step = 0; step < 360; step++) {
            rp_camera_turn(&camera, 2 * RP_DEGREES, 0);
            rp_camera_shake(&camera, step > 180 ? 1.0f : 0);
            follow_for(&camera, &subject, level, 1);
            const rp_lens lens = rp_camera_lens(&camera);
            const rp_projection p = rp_lens_projection(&lens, 21.0f / 9);
            for (int corner = 0; corner < 4; corner++) {
                rp_vec3 way =
                    rp_add_scaled(p.forward, p.right, corner & 1 ? p.half_width : -p.half_width);
                way = rp_add_scaled(way, p.up, corner & 2 ? p.half_height : -p.half_height);
                const rp_vec3 point = rp_add_scaled(p.eye, way, p.near_clip);
                RP_EXPECT(point.x < 0.35f && point.y > 0, "at pitch %d, step %d", pitch, step);
            }
            shortest = rp_min(shortest, camera.clear_arm);
        }
        rp_camera_turn(&camera, RP_PI / 2 - camera.yaw, 0.3f - camera.pitch);
        follow_for(&camera, &subject, level, 120);
        RP_EXPECT_NEAR(camera.clear_arm, camera.arm, 0.01);
    }
    RP_EXPECT(shortest < 0.5f);
    rp_free(level);
}

RP_TEST(the_pitch_has_limits_and_shake_leaves_no_drift) {
    const rp_subject subject = {.height = 1.8f};
    rp_camera camera = {0};
    follow_for(&camera, &subject, NULL, 1);
    rp_camera_turn(&camera, 0, 9);
    RP_EXPECT(camera.pitch > 1 && camera.pitch < 1.3f);
    follow_for(&camera, &subject, NULL, 200);
    const rp_vec3 before = pixel_of(&camera, subject.position);
    rp_camera_shake(&camera, 1);
    follow_for(&camera, &subject, NULL, 2);
    RP_EXPECT(rp_distance(pixel_of(&camera, subject.position), before) > 5);
    follow_for(&camera, &subject, NULL, 40);
    RP_EXPECT_CLOSE(pixel_of(&camera, subject.position), before, 0.01);
}

static void expect_in_picture(const rp_camera *camera, rp_vec3 feet, float height) {
    for (int end = 0; end < 2; end++) {
        const rp_vec3 p = pixel_of(camera, rp_add(feet, rp_vec(0, height * (float)end, 0)));
        RP_EXPECT(p.x > 100 && p.x < 1820 && p.y > 0 && p.y < 1080,
                  "a height of %g at %g m shows at %g, %g", height, feet.x, p.x, p.y);
    }
}

RP_TEST(lock_on_shows_both_fighters_apart_at_any_range_and_size) {
    const float ranges[] = {1, 1.5f, 3, 8, 20}, heights[] = {0.4f, 1.8f, 2.5f, 8};
    for (int i = 0; i < RP_COUNT(ranges) * RP_COUNT(heights) * 2; i++) {
        const rp_subject subject = {.height = 1.8f,
                                    .has_foe = true,
                                    .foe_position = {ranges[i / 2 % RP_COUNT(ranges)], 0, 0},
                                    .foe_height = heights[i / 2 / RP_COUNT(ranges)],
                                    .swing = i % 2 ? RP_SPECTATOR_SWING : 0};
        rp_camera camera = {0};
        follow_for(&camera, &(rp_subject){.height = 1.8f}, NULL, 1);
        follow_for(&camera, &subject, NULL, 180);
        expect_in_picture(&camera, subject.position, subject.height);
        expect_in_picture(&camera, subject.foe_position, subject.foe_height);
        RP_EXPECT(pixel_of(&camera, subject.foe_position).x >
                  pixel_of(&camera, subject.position).x + 45);
        RP_EXPECT_NEAR(camera.yaw, RP_PI / 2, 0.01); // so that ahead, on the stick, is at the foe
    }
}

RP_TEST(a_foe_that_passes_through_the_player_does_not_whip_the_camera_round) {
    rp_subject subject = {
        .height = 1.8f, .has_foe = true, .foe_position = {0, 0, 3}, .foe_height = 1.8f};
    rp_camera camera = {0};
    follow_for(&camera, &subject, NULL, 1);
    for (int frame = 0; frame < 240; frame++) {
        const rp_vec3 before = camera.forward;
        subject.foe_position =
            rp_vec(frame % 2 ? 0.02f : -0.02f, 0, rp_max(3 - 0.05f * (float)frame, -3));
        subject.has_foe = frame < 220;
        follow_for(&camera, &subject, NULL, 1);
        RP_EXPECT_CLOSE(camera.forward, before, 6.5f * RP_DEGREES);
    }
    RP_EXPECT(camera.forward.z < -0.8f);
}

RP_TEST(locked_on_with_its_back_to_a_wall_it_goes_round_and_settles) {
    rp_level *level = wall_and_floor();
    for (int degrees = 200; degrees <= 340; degrees += 10) {
        const rp_subject subject = {
            .height = 1.8f,
            .has_foe = true,
            .foe_height = 1.8f,
            .foe_position = rp_yaw_rotate((float)degrees * RP_DEGREES, rp_vec(0, 0, 1.6f))};
        rp_camera camera = {0};
        follow_for(&camera, &(rp_subject){.yaw = -RP_PI / 2, .height = 1.8f}, level, 1);
        follow_for(&camera, &subject, level, 240);
        const rp_vec3 eye = camera.eye;
        follow_for(&camera, &subject, level, 20);
        RP_EXPECT_CLOSE(camera.eye, eye, 0.01);
        RP_EXPECT(camera.clear_arm > 2.5f, "%g m at %d degrees", camera.clear_arm, degrees);
    }
    rp_free(level);
}
