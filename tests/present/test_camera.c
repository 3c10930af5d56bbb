#include "arena_lab.h"
#include "level_fixture.h"
#include "platform/pacer.h"
#include "show/show.h"
#include "sparring.h"

static const rp_rect screen = {0, 0, 1920, 1080};

static rp_vec3 pixel_of(const rp_camera *camera, rp_vec3 point) {
    const rp_lens lens = rp_camera_lens(camera);
    rp_vec3 pixel = {0};
    RP_EXPECT(rp_lens_project(&lens, screen, point, &pixel.x, &pixel.y));
    return pixel;
}

static rp_run *stage; // that the camera collides with
static rp_camera_def def;

// `level` may be NULL, for an endless floor.
static void set_stage(const rp_level *level) {
    rp_run_close(stage, NULL);
    stage = lab_begin("'spawns': [{'character': 'knight'}]", level);
    def = rp_default_camera();
}

static void follow_for(rp_camera *camera, const rp_subject *subject, int frames) {
    for (int i = 0; i < frames; i++)
        rp_camera_follow(camera, &def, subject, rp_run_world(stage), 1.0f / 60);
}

// Returns the world's hash after four seconds. `jitter` is the share by which frames vary.
static uint64_t run_straight(double rate, double jitter) {
    rp_run *run = sparring_begin(NULL, -9);
    const rp_command command = rp_command_steer(rp_vec(0.6f, 0, 0.8f), 0);
    rp_camera camera = {0};
    rp_pacer pacer = {0};
    def = rp_default_camera();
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
        rp_camera_follow(&camera, &def, &(rp_subject){feet, .height = 1.8f}, rp_run_world(run),
                         (float)seconds);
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

RP_TEST(it_goes_round_to_see_a_player_who_has_died_against_a_wall) {
    rp_level *level = wall_and_floor();
    set_stage(level);
    rp_subject subject = {.yaw = -RP_PI / 2, .height = 1.8f};
    rp_camera camera = {0};
    follow_for(&camera, &subject, 240);
    RP_EXPECT(camera.clear_arm < 0.5f);
    subject.is_dead = true;
    follow_for(&camera, &subject, 240);
    const rp_vec3 body = pixel_of(&camera, rp_vec(0, 0.2f, 0));
    RP_EXPECT(camera.clear_arm > 2 && body.y < screen.height && body.x > 0 &&
              body.x < screen.width);
    set_stage(NULL);
    rp_free(level);
}

// Orbits twice, the second time shaken and kicked, beside a wall 5 cm thick at x = 0.35.
static void orbit_by_the_wall(const rp_subject *subject, int pitch) {
    rp_camera camera = {0};
    follow_for(&camera, subject, 1);
    rp_camera_turn(&camera, 0, (float)pitch * RP_DEGREES - camera.pitch);
    RP_EXPECT_NEAR(camera.pitch / RP_DEGREES, pitch, 0.01);
    float shortest = 100;
    for (int step = 0; step < 360; step++) {
        rp_camera_turn(&camera, 2 * RP_DEGREES, 0);
        rp_camera_shake(&camera, (float)(step > 180));
        if (step > 180 && step % 20 == 0) rp_camera_kick(&camera, rp_vec(1, 0, 0));
        follow_for(&camera, subject, 1);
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
    RP_EXPECT(shortest < 0.8f);
    rp_camera_turn(&camera, RP_PI / 2 - camera.yaw, 0.3f - camera.pitch);
    follow_for(&camera, subject, 120);
    RP_EXPECT_NEAR(camera.clear_arm, 3, 0.01);
}

RP_TEST(no_orbit_takes_the_near_plane_through_a_wall_or_the_floor) {
    yard *y = yard_begin();
    yard_floor(y);
    yard_block(y, rp_vec(0.35f, 0, -40), rp_vec(0.4f, 40, 40));
    set_stage(yard_level(y));
    // Its head leans through the wall, as in a lunge.
    const rp_subject subject = {.height = 1.8f, .eyes = {0.5f, 1.6f, 0}};
    for (int scheme = 0; scheme < 3; scheme++) {
        def = rp_run_game(stage)->data.cameras.items[scheme];
        def.arm = 3;
        for (int pitch = -60; pitch <= 60; pitch += 15) orbit_by_the_wall(&subject, pitch);
    }
}

RP_TEST(beside_a_wall_the_arm_has_its_whole_length_just_where_it_is_clear) {
    yard *y = yard_begin();
    yard_floor(y);
    yard_block(y, rp_vec(0.35f, 0, -40), rp_vec(0.4f, 40, 40));
    set_stage(yard_level(y));
    def.arm = 3;
    def.pivot = rp_vec(0, 1.5f, 0);
    const rp_subject subject = {.height = 1.8f};
    rp_camera camera = {0};
    follow_for(&camera, &subject, 1);
    for (int pitch = -60; pitch <= 60; pitch += 15) {
        for (int yaw = 0; yaw < 360; yaw += 15) {
            rp_camera_turn(&camera, 15 * RP_DEGREES, (float)pitch * RP_DEGREES - camera.pitch);
            follow_for(&camera, &subject, 120);
            const rp_vec3 eye = rp_add_scaled(def.pivot, camera.forward, -3);
            const bool is_clear = rp_min(0.35f - eye.x, eye.y) > RP_EYE_CLEARANCE;
            RP_EXPECT((camera.clear_arm > 2.99f) == is_clear, "pitch %d, yaw %d", pitch, yaw);
        }
    }
}

RP_TEST(first_person_glides_to_the_eyes_and_a_kick_springs_back_alike_at_any_frame_rate) {
    set_stage(NULL);
    const rp_subject subject = {.height = 1.8f, .eyes = {0, 1.6f, 0.1f}};
    rp_camera camera = {0};
    follow_for(&camera, &subject, 1);
    def.first_person = true;
    def.kick = 8;
    for (int frame = 0; frame < 30; frame++) {
        const rp_vec3 before = camera.eye;
        follow_for(&camera, &subject, 1);
        RP_EXPECT_CLOSE(camera.eye, before, 0.35);
    }
    RP_EXPECT_CLOSE(camera.eye, subject.eyes, 0.001);
    const rp_vec3 ahead = {0, 1, 5}, still = pixel_of(&camera, ahead);
    rp_camera_kick(&camera, rp_vec(0, 0, -1));
    rp_camera slow = camera;
    follow_for(&camera, &subject, 4);
    rp_camera_follow(&slow, &def, &subject, rp_run_world(stage), 4.0f / 60);
    RP_EXPECT(pixel_of(&camera, ahead).y > still.y + 120); // the head is thrown back
    RP_EXPECT_CLOSE(pixel_of(&slow, ahead), pixel_of(&camera, ahead), 0.1);
    follow_for(&camera, &subject, 90);
    RP_EXPECT_CLOSE(pixel_of(&camera, ahead), still, 0.01);
}

RP_TEST(a_fighter_faces_its_way_unless_the_camera_steers_it) {
    for (int steers = 0; steers < 2; steers++) {
        set_stage(NULL);
        rp_command command = rp_command_steer(rp_vec(1, 0, 0), -0.5f);
        command.aims = steers;
        for (int tick = 0; tick < 60; tick++) rp_run_tick(stage, &command, (rp_orders){0});
        const rp_view *hero = rp_run_views(stage).items;
        RP_EXPECT_NEAR(hero->yaw, steers ? -0.5f : RP_PI / 2, 0.01);
        RP_EXPECT(hero->position.x > 3);
    }
}

RP_TEST(the_pitch_has_limits_and_shake_leaves_no_drift) {
    set_stage(NULL);
    const rp_subject subject = {.height = 1.8f};
    rp_camera camera = {0};
    follow_for(&camera, &subject, 1);
    rp_camera_turn(&camera, 0, 9);
    RP_EXPECT(camera.pitch > 1 && camera.pitch < 1.3f);
    follow_for(&camera, &subject, 200);
    const rp_vec3 before = pixel_of(&camera, subject.position);
    rp_camera_shake(&camera, 1);
    follow_for(&camera, &subject, 2);
    RP_EXPECT(rp_distance(pixel_of(&camera, subject.position), before) > 5);
    follow_for(&camera, &subject, 40);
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
    set_stage(NULL);
    const float ranges[] = {1, 1.5f, 3, 8, 20}, heights[] = {0.4f, 1.8f, 2.5f, 8};
    for (int i = 0; i < RP_COUNT(ranges) * RP_COUNT(heights) * 2; i++) {
        const rp_subject subject = {.height = 1.8f,
                                    .has_foe = true,
                                    .foe_position = {ranges[i / 2 % RP_COUNT(ranges)], 0, 0},
                                    .foe_height = heights[i / 2 / RP_COUNT(ranges)],
                                    .swing = i % 2 ? RP_SPECTATOR_SWING : 0};
        rp_camera camera = {0};
        follow_for(&camera, &(rp_subject){.height = 1.8f}, 1);
        follow_for(&camera, &subject, 180);
        expect_in_picture(&camera, subject.position, subject.height);
        expect_in_picture(&camera, subject.foe_position, subject.foe_height);
        RP_EXPECT(pixel_of(&camera, subject.foe_position).x >
                  pixel_of(&camera, subject.position).x + 45);
        RP_EXPECT_NEAR(camera.yaw, RP_PI / 2, 0.01); // so that ahead, on the stick, is at the foe
    }
}

RP_TEST(locked_on_with_a_wall_at_its_back_it_settles_with_both_chests_in_the_picture) {
    yard *y = yard_begin();
    yard_floor(y);
    yard_block(y, rp_vec(-40, 0, -1), rp_vec(40, 40, 0));
    set_stage(yard_level(y));
    for (int i = 0; i < 6; i++) {
        const rp_vec3 feet = {0, 0, 0.7f + 0.5f * (float)i};
        const rp_subject subject = {
            feet, 0, 1.8f, true, rp_add(feet, rp_vec(0, 0, 2)), .foe_height = 2.5f};
        rp_camera camera = {0};
        follow_for(&camera, &subject, 240);
        const rp_vec3 before = camera.eye;
        follow_for(&camera, &subject, 20);
        RP_EXPECT_CLOSE(camera.eye, before, 0.002);
        expect_in_picture(&camera, rp_add(feet, rp_vec(0, 1.2f, 0)), 0.5f);
        expect_in_picture(&camera, rp_add(subject.foe_position, rp_vec(0, 1, 0)), 0.9f);
    }
}

RP_TEST(it_rises_over_a_low_wall_and_keeps_up_with_a_fall) {
    yard *y = yard_begin();
    yard_floor(y);
    yard_block(y, rp_vec(-40, 0, -9), rp_vec(40, 1.4f, -0.36f));
    set_stage(yard_level(y));
    rp_subject subject = {.height = 1.8f};
    rp_camera camera = {0};
    follow_for(&camera, &subject, 120);
    RP_EXPECT_NEAR(camera.clear_arm, def.arm, 0.01);
    camera = (rp_camera){0};
    for (int frame = 0; frame < 60; frame++) {
        subject.position = rp_vec(0, 20 - 10 * (float)(frame * frame) / 3600, 9);
        follow_for(&camera, &subject, 1);
        expect_in_picture(&camera, subject.position, subject.height);
    }
}

RP_TEST(a_foe_that_passes_through_the_player_does_not_whip_the_camera_round) {
    set_stage(NULL);
    rp_subject subject = {
        .height = 1.8f, .has_foe = true, .foe_position = {0, 0, 3}, .foe_height = 1.8f};
    rp_camera camera = {0};
    follow_for(&camera, &subject, 1);
    for (int frame = 0; frame < 240; frame++) {
        const rp_vec3 before = camera.forward;
        subject.foe_position =
            rp_vec(frame % 2 ? 0.02f : -0.02f, 0, rp_max(3 - 0.05f * (float)frame, -3));
        subject.has_foe = frame < 220;
        follow_for(&camera, &subject, 1);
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
        follow_for(&camera, &(rp_subject){.yaw = -RP_PI / 2, .height = 1.8f}, 1);
        follow_for(&camera, &subject, 240);
        const rp_vec3 eye = camera.eye;
        follow_for(&camera, &subject, 20);
        RP_EXPECT_CLOSE(camera.eye, eye, 0.01);
        RP_EXPECT(camera.clear_arm > 2.5f, "%g m at %d degrees", camera.clear_arm, degrees);
    }
    rp_free(level);
}

RP_TEST(locked_on_through_a_fight_with_the_brute_both_stay_in_a_steady_picture) {
    set_stage(NULL);
    rp_run_close(stage, NULL);
    stage = lab_begin("'spawns': [{'character': 'knight'},"
                      "{'character': 'brute', 'position': [0, 0, 8], 'yaw': 180, 'team': 1}]",
                      NULL);
    rp_camera camera = {0};
    float turn = 0, jolt = 0, travel = 0;
    for (int tick = 0; tick < 900; tick++) {
        // He runs in, circles, and rolls past.
        rp_command command = rp_command_steer(
            rp_yaw_rotate(camera.yaw, rp_vec(tick / 100 % 2 ? 0.7f : -0.4f, 0, 0.7f)), camera.yaw);
        command.pressed = (uint16_t)((tick % 70 == 69) << lab_name(stage, RP_NAME_BUTTON, "dodge"));
        rp_run_tick(stage, &command, (rp_orders){0});
        const rp_view *views = rp_run_views(stage).items;
        if (views[0].dead) break;
        const float before = rp_yaw_of(camera.forward), turn_before = turn;
        follow_for(&camera,
                   &(rp_subject){views[0].position, views[0].yaw, views[0].height, true,
                                 views[1].position, .foe_height = views[1].height},
                   1);
        turn = rp_wrap_angle(rp_yaw_of(camera.forward) - before);
        if (tick < 2) continue;
        jolt = rp_max(jolt, rp_abs(turn - turn_before));
        travel += rp_abs(turn);
        for (int i = 0; i < 2; i++) expect_in_picture(&camera, views[i].position, views[i].height);
    }
    RP_EXPECT(travel > 2 * RP_PI && jolt < 1.5f * RP_DEGREES, "%g, %g", travel, jolt / RP_DEGREES);
}

RP_TEST(limits_that_are_the_wrong_way_round_are_refused) {
    rp_run_close(stage, NULL);
    stage = NULL;
    rp_error error;
    RP_EXPECT(!sparring_try("'cameras': {'high': {'limits': [60, 20]}}", 2, &error));
    RP_EXPECT_TEXT(error.message, "cameras.high.limits: the least must come first");
}
