// Rigid bodies among fighters.
#include "replay/replay.h"
#include "sample_run.h"

#include <math.h>
#include <pthread.h>
#include <stdio.h>

static const rp_vec3 none = {0, 0, 0};

#define CRATE(x, y, keys)                                                                          \
    "{'position': [" #x ", " #y ", 0], 'size': [1, 1, 1], 'prop': {'mass': 20" keys "}}"

// One of the arena's cast at the origin, facing +X, on a floor among these nodes.
static rp_run *begin_as(const char *character, const char *nodes) {
    char text[4000];
    snprintf(text, sizeof text,
             "'nodes': [%s, {'position': [0, -1, 0], 'size': [200, 1, 200]}], 'spawns': "
             "[{'character': '%s', 'yaw': 90}]",
             nodes, character);
    return run_arena(text, (rp_run_def){0});
}

static rp_run *begin(const char *nodes) {
    return begin_as("knight", nodes);
}

static void play(rp_run *run, rp_command command, int ticks) {
    for (int i = 0; i < ticks; i++, command.pressed = 0) rp_run_tick(run, &command, (rp_orders){0});
}

static void wait_for(rp_run *run, int ticks) {
    play(run, (rp_command){0}, ticks);
}

static rp_prop_view prop(rp_run *run, int index) {
    rp_prop_view view;
    RP_EXPECT(rp_physics_prop(rp_run_physics(run), index, &view));
    return view;
}

static uint16_t button(const rp_run *run, const char *name) {
    return (uint16_t)(1 << rp_rules_find(rp_run_game(run)->rules, RP_NAME_BUTTON, name));
}

static float health_lost(const rp_run *run) {
    const rp_view view = run_view(run, rp_run_player(run));
    return view.stats[0].max - view.stats[0].value;
}

RP_TEST(a_stack_settles_sleeps_and_falls_when_its_base_is_taken) {
    rp_run *run =
        begin(CRATE(5, 0, "") "," CRATE(5.1, 1.1, "") "," CRATE(5, 2.3, ", 'round': true"));
    wait_for(run, 120);
    RP_EXPECT(prop(run, 2).asleep && rp_run_last_orders(run).count == 0);
    RP_EXPECT_CLOSE(rp_world_collider(rp_run_world(run), 2).frame.position, rp_vec(5, 2, 0), 0.03);
    rp_run_tick(run, NULL, (rp_orders){&(rp_order){.kind = RP_ORDER_SWITCH_COLLIDER}, 1});
    wait_for(run, 120);
    RP_EXPECT_NEAR(prop(run, 1).center.y, 0.5, 0.01);
    run_end(run);
}

RP_TEST(forces_torques_and_impulses_change_momentum_as_newton_says) {
    rp_run *run = begin(
        CRATE(5, 500, ", 'velocity': [1, 0, 0], 'spin': [0, 90, 0], 'center': [0, -0.25, 0]"));
    rp_physics *physics = rp_run_physics(run);
    const float inertia = 20.0f / 6;
    RP_EXPECT_CLOSE(prop(run, 0).center, rp_vec(5, 500.25f, 0), 1e-4);
    RP_EXPECT_CLOSE(prop(run, 0).momentum, rp_vec(20, 0, 0), 1e-4);
    RP_EXPECT_NEAR(prop(run, 0).angular_momentum.y, inertia * RP_PI / 2, 1e-4);
    RP_EXPECT(rp_prop_set_velocity(physics, 0, none, none));
    RP_EXPECT(rp_prop_add_impulse(physics, 0, rp_vec(0, 0, 10),
                                  rp_add(prop(run, 0).center, rp_vec(-0.5f, 0, 0))));
    RP_EXPECT(rp_prop_add_angular_impulse(physics, 0, rp_vec(0, 1, 0)));
    for (int i = 0; i < RP_TICK_RATE; i++) {
        RP_EXPECT(rp_prop_add_force(physics, 0, rp_vec(30, 0, 0), prop(run, 0).center) &&
                  rp_prop_add_torque(physics, 0, rp_vec(0, 2, 0)));
        wait_for(run, 1);
    }
    wait_for(run, RP_TICK_RATE);
    RP_EXPECT_CLOSE(prop(run, 0).momentum, rp_vec(30, -20 * 20 * 2, 10), 0.01);
    RP_EXPECT_CLOSE(prop(run, 0).angular_momentum, rp_vec(0, 5 + 1 + 2, 0), 0.01);
    RP_EXPECT(!rp_prop_add_impulse(physics, 0, rp_vec(NAN, 0, 0), none) &&
              !rp_prop_add_torque(physics, 1, none));
    run_end(run);
}

RP_TEST(one_crate_knocks_another_on_and_momentum_is_kept) {
    rp_run *run = begin(
        CRATE(3, 0, ", 'friction': 0, 'velocity': [4, 0, 0]") "," CRATE(8, 0, ", 'friction': 0"));
    wait_for(run, 90);
    RP_EXPECT(prop(run, 1).velocity.x > 1.9f);
    RP_EXPECT_NEAR(prop(run, 0).momentum.x + prop(run, 1).momentum.x, 80, 0.5);
    run_end(run);
}

RP_TEST(no_speed_takes_a_prop_through_a_thin_wall) {
    rp_run *run = begin("{'position': [3, 1, 0], 'size': [0.1, 0.1, 0.1], 'prop': {'mass': 1}}, "
                        "{'position': [6, 0, 0], 'size': [0, 30, 30]}");
    rp_prop_add_impulse(rp_run_physics(run), 0, rp_vec(1e6f, 0, 0), prop(run, 0).center);
    float farthest = 0;
    for (int i = 0; i < 30; i++) {
        wait_for(run, 1);
        farthest = rp_max(farthest, prop(run, 0).center.x);
    }
    RP_EXPECT(farthest > 5.4f && farthest < 6, "it got to %g", farthest);
    run_end(run);
}

RP_TEST(a_platform_wakes_and_carries_a_crate) {
    rp_run *run =
        begin(CRATE(5, 0.2, "") ", {'position': [5, 0, 0], 'size': [3, 0.2, 3], 'path': [{'wait': "
                                "90}, {'position': [4, 2, 3], 'ticks': 180, 'hold': true}]}");
    wait_for(run, 80);
    RP_EXPECT(prop(run, 0).asleep);
    wait_for(run, 220);
    RP_EXPECT_CLOSE(prop(run, 0).center, rp_vec(9, 2.7f, 3), 0.1);
    run_end(run);
}

RP_TEST(a_crate_keeps_up_with_a_fast_lift) {
    rp_run *run = begin(CRATE(5, 0.2, "") ", {'position': [5, 0, 0], 'size': [3, 0.2, 3], 'path': "
                                          "[{}, {'position': [0, 10, 0], 'ticks': 240}]}");
    for (int tick = 0; tick < 200; tick++) {
        wait_for(run, 1);
        const float lift = rp_world_collider(rp_run_world(run), 1).frame.position.y;
        RP_EXPECT_NEAR(prop(run, 0).center.y - lift, 0.7, 0.08);
    }
    run_end(run);
}

static void *tumble(void *run) {
    for (int i = 0; i < 30; i++) {
        rp_prop_set_velocity(rp_run_physics(run), i % 3, rp_vec(0, 1, 0), rp_vec(0, 1, 0));
        wait_for(run, 20);
    }
    return NULL;
}

// As the editor checks a scene while another is played.
RP_TEST(props_on_two_threads_fall_as_they_do_alone) {
    rp_run *runs[3];
    for (int i = 0; i < RP_COUNT(runs); i++)
        runs[i] = begin(CRATE(5, 0, "") "," CRATE(5.6, 1.1, "") "," CRATE(5.2, 2.2, ""));
    tumble(runs[0]);
    pthread_t other;
    RP_EXPECT_EQ(pthread_create(&other, NULL, tumble, runs[1]), 0);
    tumble(runs[2]);
    pthread_join(other, NULL);
    for (int i = RP_COUNT(runs) - 1; i >= 0; i--) {
        RP_EXPECT(rp_world_hash(rp_run_world(runs[i])) == rp_world_hash(rp_run_world(runs[0])));
        run_end(runs[i]);
    }
}

RP_TEST(a_fighter_shoves_a_light_crate_and_is_stopped_by_a_heavy_one) {
    static const char *const crates[] = {
        CRATE(2, 0, ""), "{'position': [2, 0, 0], 'size': [1, 1, 1], 'prop': {'mass': 900}}"};
    for (int heavy = 0; heavy < 2; heavy++) {
        rp_run *run = begin(crates[heavy]);
        run_walk(run, 120);
        const float x = run_view(run, rp_run_player(run)).position.x;
        RP_EXPECT(heavy ? x < 1.2f && prop(run, 0).center.x < 2.05f
                        : x > 3 && prop(run, 0).center.x > x + 0.8f,
                  "%g, %g", x, prop(run, 0).center.x);
        run_end(run);
    }
}

RP_TEST(a_sword_sends_a_crate_flying_and_does_not_rebound) {
    rp_run *run = begin("{'position': [1.5, 0, 0], 'size': [0.8, 1.5, 0.8], 'prop': {'mass': 15, "
                        "'hurts': 'debris'}}");
    wait_for(run, 60);
    play(run, (rp_command){.pressed = button(run, "light")}, 1);
    const int cut = run_view(run, rp_run_player(run)).move;
    wait_for(run, 30);
    RP_EXPECT_EQ(run_view(run, rp_run_player(run)).move, cut);
    wait_for(run, 90);
    RP_EXPECT(prop(run, 0).center.x > 3 && health_lost(run) == 0, "at %g", prop(run, 0).center.x);
    run_end(run);
}

RP_TEST(a_blast_throws_what_it_can_see) {
    rp_run *run = begin(CRATE(5, 0, "") "," CRATE(9, 0, "") "," CRATE(
        20, 0, "") ", {'position': [6, 0, 0], 'size': [0.1, 3, 3]}");
    wait_for(run, 60);
    rp_physics_blast(rp_run_physics(run), rp_vec(7, 0.5f, 0), 5, 300);
    RP_EXPECT(prop(run, 1).velocity.x > 7 && prop(run, 1).velocity.y > 3 && prop(run, 0).asleep &&
              prop(run, 2).asleep);
    run_end(run);
}

// All three are out of the hammer's own reach.
RP_TEST(a_slams_shockwave_throws_the_crates_before_it_outward) {
    rp_run *run = begin_as(
        "brute", "{'position': [3.6, 0, 1.2], 'size': [1, 1, 1], 'prop': {'mass': 20}}, "
                 "{'position': [3.6, 0, -1.2], 'size': [1, 1, 1], 'prop': {'mass': 20}}, " CRATE(
                     -3.6, 0, ""));
    wait_for(run, 60);
    play(run, (rp_command){.pressed = button(run, "heavy")}, 120);
    const rp_vec3 one = prop(run, 0).center, other = prop(run, 1).center;
    RP_EXPECT(one.x > 5 && one.z > 2 && other.x > 5 && other.z < -2, "at %g %g and %g %g", one.x,
              one.z, other.x, other.z);
    RP_EXPECT(prop(run, 2).asleep);
    RP_EXPECT_NEAR(prop(run, 2).center.x, -3.6, 0.01);
    run_end(run);
}

RP_TEST(an_arrow_knocks_a_light_prop_off_its_post) {
    rp_run *run =
        begin_as("archer", "{'position': [5, 1, 0], 'size': [0.6, 0.8, 0.6], 'prop': {'mass': 4}}, "
                           "{'position': [5, 0, 0], 'size': [0.6, 1, 0.6]}");
    wait_for(run, 60);
    RP_EXPECT(prop(run, 0).asleep && prop(run, 0).center.y > 1.3f);
    play(run, (rp_command){.pressed = button(run, "heavy")}, 180);
    const rp_vec3 at = prop(run, 0).center;
    RP_EXPECT(at.x > 5.8f && at.y < 0.5f, "at %g, %g up", at.x, at.y);
    run_end(run);
}

static float hurt_by_crate(float speed, bool blocks) {
    rp_run *run = begin(CRATE(6, 0, ", 'hurts': 'debris', 'friction': 0"));
    const rp_command stance = {.held = blocks ? button(run, "block") : 0};
    play(run, stance, 20);
    rp_prop_set_velocity(rp_run_physics(run), 0, rp_vec(-speed, 0, 0), none);
    play(run, stance, 150);
    const float lost = health_lost(run);
    RP_EXPECT(prop(run, 0).center.x > run_view(run, rp_run_player(run)).position.x + 0.8f);
    RP_EXPECT_EQ(rp_run_views(run).count, 1);
    run_end(run);
    return lost;
}

RP_TEST(a_thrown_crate_hurts_by_its_speed_unless_it_is_blocked) {
    RP_EXPECT_EQ(hurt_by_crate(3, false), 0);
    const float slow = hurt_by_crate(6, false);
    RP_EXPECT(slow > 0);
    RP_EXPECT_NEAR(hurt_by_crate(12, false), 2 * slow, 0.3 * slow);
    RP_EXPECT_EQ(hurt_by_crate(6, true), 0);
}

RP_TEST(a_prop_follows_a_rewind) {
    rp_run *run = begin(CRATE(3, 0, ", 'friction': 0, 'velocity': [4, 0, 0]"));
    static _Alignas(8) char snapshot[4096];
    wait_for(run, 30);
    const size_t size = rp_world_save(rp_run_world(run), snapshot, sizeof snapshot);
    wait_for(run, 30);
    RP_EXPECT(rp_world_restore(rp_run_world(run), snapshot, size, NULL));
    wait_for(run, 30);
    RP_EXPECT_NEAR(prop(run, 0).center.x, 7, 0.02);
    run_end(run);
}

RP_TEST(a_fight_among_crates_replays_from_its_orders_alone) {
    const char *path = test_write("crates.rec", "", 0), *stock = RP_BUILD_DIR "/stock";
    rp_run *run = run_start((rp_run_def){.setup = {.game = RP_SOURCE_DIR "/games/arena",
                                                   .assets = {&stock, 1},
                                                   .scene = "crates",
                                                   .bot = true},
                                         .record = path});
    const rp_vec3 top = prop(run, 5).center;
    wait_for(run, 200);
    rp_physics_blast(rp_run_physics(run), rp_add(top, rp_vec(0.8f, 0, 0)), 5, 300);
    wait_for(run, 300);
    RP_EXPECT(prop(run, 5).center.y < top.y - 0.5f, "the stack still stands");
    const uint64_t hash = rp_world_hash(rp_run_world(run));
    run_end(run);
    rp_replay_result result;
    rp_error error;
    RP_EXPECT(rp_replay(&(rp_replay_def){.path = path}, &result, &error), "%s", error.message);
    RP_EXPECT(result.hash == hash && result.ticks == 500);
}
